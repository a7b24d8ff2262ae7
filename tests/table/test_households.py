"""A household's people and rule sets: edits, merges, and their way through a file."""

import json

import pytest

from splashbox.table.shapes.households import MOST_PEOPLE
from tests.server.moves import ROLLED
from tests.table.device import Device, at_once, code_of, new_table, refused

FOX = {"name": "", "picture": "fox", "colour": "red"}


async def names(device):
    return {person["id"]: person["name"] for person in (await device.get_household())["people"]}


async def carry(source, target):
    await target.import_shelf(body=(await source.export_shelf()).encode())


async def solved(device, child):
    stages = (await device.get_trail(game="ice", child=child))["stages"]
    return sum(stop["state"] == "solved" for stage in stages for stop in stage["puzzles"])


async def test_an_edit_changes_only_its_keys_and_a_repeat_changes_nothing():
    family = Device()
    await family.edit({"id": "ada", "name": "Ada", "help": {"ice": 2}})
    first, again = [await family.edit({"id": "ada", "picture": "fox"}) for _ in range(2)]
    assert first == again == await family.at(new_table(family.table.store)).get_household()
    assert (
        first["people"][0].items() >= {"name": "Ada", "picture": "fox", "help": {"ice": 2}}.items()
    )
    assert await names(Device(family.table)) == {}
    assert (await family.check_household())["known"]


async def test_a_class_of_tablets_that_edit_at_once_loses_nobody():
    family = Device()
    tablets = [family.at(new_table(family.table.store)) for _ in range(30)]
    await at_once(*(tablet.edit({"id": f"child-{n}"}) for n, tablet in enumerate(tablets)))
    assert len(await names(family)) == 30


async def test_a_full_household_refuses_one_more_and_loses_nobody():
    family = Device()
    await family.edit(*({"id": f"child-{n}"} for n in range(MOST_PEOPLE)))
    assert (
        await code_of(family.edit({"id": "child-0", "name": "A"}, {"id": "x"})) == "household-full"
    )
    assert set((await names(family)).values()) == {""}
    await family.edit({"id": "child-0", "removed": True}, {"id": "x"})


async def test_copies_merge_by_id_with_the_latest_edit_and_all_progress():
    here, there = Device(), Device()
    await here.edit({"id": "ada", "name": "Ada"})
    await carry(here, there)
    await here.solve("ada")
    await there.solve("ada", puzzle="ice-2")
    await here.edit({"id": "ada", "name": "Earlier"})
    await there.edit({"id": "ada", "name": "Later"})
    for source, target in ((here, there), (there, here)):
        await carry(source, target)
        assert (await names(target), await solved(target, "ada")) == ({"ada": "Later"}, 2)


async def test_a_removed_child_stays_removed_and_her_name_is_gone():
    here, there = Device(), Device()
    await here.edit({"id": "ada", "name": "Ada"}, {"id": "twin", "name": "Ada", "became": "ada"})
    await carry(here, there)
    room = await here.open_puzzle(body={"game": "ice", "child": "ada"})
    await here.edit({"id": "ada", "removed": True})
    await there.edit({"id": "ada", "name": "Ada again"})
    await carry(there, here)
    await here.edit({"id": "ada", "name": "Ada"})
    await carry(here, there)
    assert await names(here) == await names(there) == {}
    assert "Ada" not in await here.export_shelf()
    assert await code_of(here.get_room(room["id"])) == "no-room"


async def test_a_merged_childs_id_and_progress_go_to_the_one_she_became():
    family = Device()
    await family.edit({"id": "ada", "name": "Ada"}, {"id": "fox"})
    await family.solve("fox")
    household = await family.edit({"id": "fox", "became": "ada"})
    assert (household["became"], await names(family)) == ({"fox": "ada"}, {"ada": "Ada"})
    assert await solved(family, "ada") == await solved(family, "fox") == 1


async def test_two_copies_that_merged_two_children_in_opposite_ways_keep_one():
    here, there = Device(), Device()
    await here.edit({"id": "a"}, {"id": "b"})
    await carry(here, there)
    await here.edit({"id": "a", "became": "b"})
    await there.edit({"id": "b", "became": "a"})
    await carry(here, there)
    await carry(there, here)
    assert await names(here) == await names(there) == {"a": ""}


async def test_tablets_that_bring_the_same_players_make_no_doubles_and_revive_nobody():
    family = Device()
    await family.edit(FOX | {"id": "one", "adopt": True}, {"id": "bo", "name": "Bo", "adopt": True})
    await family.edit({"id": "one", "name": "Ada"}, {"id": "bo", "removed": True})
    second = FOX | {"id": "two", "adopt": True}, {"id": "bo-2", "name": "bo", "adopt": True}
    assert (await family.edit(*second))["became"] == {"two": "one", "bo-2": "bo"}
    assert await names(family) == {"one": "Ada"}

    tablet = Device(family.table)
    await tablet.edit(FOX | {"id": "three", "adopt": True}, {"id": "cy", "name": "Cy"})
    await tablet.solve("three")
    await family.move_rooms(body={"keys": [tablet.token]})
    assert (await names(family), await solved(family, "one")) == ({"one": "Ada", "cy": "Cy"}, 1)


async def test_rule_sets_are_checked_named_carried_and_removed():
    async def edit(device, *edits):
        return (await device.edit_household(body={"rule_sets": list(edits)}))["rule_sets"]

    here, there = Device(), Device()
    ours = {"game": "ice", "rules": {"fish_to_end": 7}}
    await edit(here, ours | {"id": "a"}, ours | {"id": "b", "adopt": True})
    (kept,) = await edit(here, {"id": "a", "name": " Granny's  rules "})
    assert (kept["name"], kept["rules"]["fish_to_end"]) == ("Granny's rules", 7)
    typo = await refused(edit(here, {"id": "a", "rules": {"fish_to_edn": 7}}))
    assert typo.details["key"] == "fish_to_edn"
    await carry(here, there)
    assert await edit(there) == [kept]
    await edit(there, {"id": "a", "removed": True})
    await carry(there, here)
    assert await edit(here) == []


@pytest.mark.parametrize(
    ("lists", "cause"),
    [
        ({"people": [{"id": "a"}, {"id": "b", "help": {"ice": "2"}}]}, "entry 2 of people"),
        ({"people": [{"id": "a", "puzzles": {"ice": {"solved": []}}}]}, 'needs the key "passed"'),
        ({"rule_sets": [{"id": "a", "game": "chess"}]}, "entry 1 of rule_sets"),
    ],
)
async def test_a_file_with_a_broken_person_or_rule_set_adds_nothing(lists, cause):
    family, text = Device(), json.dumps({"splashbox_games": 1, "games": [], **lists})
    assert cause in str(await refused(family.import_shelf(body=text.encode())))
    assert await names(family) == {}


async def test_the_news_change_with_a_game_or_a_person_and_not_otherwise():
    family = Device()
    news = [await family.get_news()]
    room = await family.open(ROLLED)
    news.append(await family.get_news())
    for change in (
        family.play(room, "end"),
        family.edit({"id": "ada"}),
        Device(family.table).open(ROLLED),
    ):
        await change
        news.append(await family.get_news())
    assert [news.index(each) for each in news] == [0, 1, 2, 3, 3]
