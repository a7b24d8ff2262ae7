"""A household's people and rule sets: edits, merges, and their way through a file."""

import json
import time

import pytest

from splashbox.table.shapes.households import MOST_PEOPLE, MOST_RULE_SETS
from splashbox.table.tokens import digest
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


async def test_a_child_who_is_merged_into_a_removed_double_is_not_lost():
    here, there = Device(), Device()
    await here.edit({"id": "ada", "name": "Ada"}, {"id": "twin"})
    await here.solve("ada")
    await carry(here, there)
    await here.edit({"id": "twin", "removed": True})
    assert await code_of(here.edit({"id": "ada", "became": "twin"})) == "no-person"
    await there.edit({"id": "ada", "became": "twin"})
    for source, target in ((there, here), (here, there)):
        await carry(source, target)
        assert (await names(target), await solved(target, "ada")) == ({"ada": "Ada"}, 1)


async def test_a_backup_has_the_children_of_every_key_whose_games_it_has():
    earlier, restored = Device(), Device()
    await earlier.edit({"id": "ada", "name": "Ada"})
    await carry(Device(earlier.table, keys=[earlier.token]), restored)
    assert await names(restored) == {"ada": "Ada"}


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
    await tablet.edit({"id": "three", "name": "ada"})
    await family.edit({"id": "one", "help": {"ice": 1}})
    await tablet.solve("three")
    await family.move_rooms(body={"keys": [tablet.token]})
    assert (await names(family), await solved(family, "one")) == ({"one": "Ada", "cy": "Cy"}, 1)


async def test_a_tablet_with_stars_and_no_games_has_something_to_bring_until_it_is_moved():
    family = Device()
    tablet = Device(family.table)
    await tablet.edit(FOX | {"id": "cy"})
    assert (await tablet.check_household())["contents"] == 0
    await tablet.solve("cy")
    assert await tablet.check_household() == {"known": True, "games": 0, "contents": 1}
    await family.move_rooms(body={"keys": [tablet.token]})
    assert (await solved(family, "cy"), (await tablet.check_household())["contents"]) == (1, 0)
    assert not family.table.store._rooms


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


def file_with(**lists):
    return json.dumps({"splashbox_games": 1, "games": [], **lists}).encode()


async def test_two_full_households_merge_and_their_file_imports_whole():
    here, there, third = Device(), Device(), Device()
    for mark, device in (("a", here), ("b", there)):
        people = [{"id": f"{mark}{n}", "name": "李" * 40} for n in range(MOST_PEOPLE)]
        rule_sets = [{"id": f"{mark}{n}", "game": "ice"} for n in range(MOST_RULE_SETS)]
        await device.edit_household(body={"people": people, "rule_sets": rule_sets})
    await carry(here, there)
    await there.edit({"id": "a0", "name": "Ada"})
    await carry(there, third)
    household = await third.get_household()
    assert len(household["people"]) == 2 * MOST_PEOPLE
    assert len(household["rule_sets"]) == 2 * MOST_RULE_SETS
    assert json.loads(await third.export_shelf()) == json.loads(await there.export_shelf())


async def test_progress_in_games_that_we_do_not_know_cannot_make_an_export_unreadable():
    family, games = Device(), [f"game-{n}" for n in range(16)]
    puzzles = {game: {"solved": [], "passed": [], "fresh": []} for game in games}
    ada = {"id": "ada", "puzzles": puzzles, "help_declined": dict.fromkeys(games, 1)}
    await family.import_shelf(body=file_with(people=[ada]))
    await family.solve("ada")
    await family.edit({"id": "ada", "declines_help": "ice"})
    await carry(family, there := Device())
    assert await solved(there, "ada") == 1


async def test_what_is_adopted_and_removed_in_one_edit_is_removed():
    family, edit = Device(), {"id": "a", "adopt": True, "removed": True}
    household = await family.edit_household(body={"people": [edit], "rule_sets": [edit]})
    assert household["people"] == household["rule_sets"] == []
    await carry(family, Device())


async def test_a_file_from_a_tablet_whose_clock_is_ahead_undoes_no_later_edit():
    family = Device()
    file = file_with(people=[{"id": "ada", "name": "Aad", "edited_at": time.time() + 3600}])
    await family.import_shelf(body=file)
    await family.edit({"id": "ada", "name": "Ada"})
    await family.import_shelf(body=file)
    assert await names(family) == {"ada": "Ada"}


async def test_saying_no_to_help_undoes_no_edit_in_another_copy():
    here, there = Device(), Device()
    await here.edit({"id": "ada", "name": "Aad"})
    await carry(here, there)
    await there.edit({"id": "ada", "name": "Ada"})
    await here.edit({"id": "ada", "declines_help": "ice"})
    await carry(there, here)
    assert await names(here) == {"ada": "Ada"}


@pytest.mark.parametrize("other", ["Bo", ""])
async def test_two_who_each_began_as_the_nameless_fox_stay_two_if_their_names_differ(other):
    here, there = Device(), Device()
    for device, id, name in ((here, "a", "Ada"), (there, "b", other)):
        await device.edit(FOX | {"id": id, "adopt": True})
        await device.edit({"id": id, "name": name})
    await carry(there, here)
    assert await names(here) == {"a": "Ada", "b": other}


@pytest.mark.parametrize("way", ["file", "keys", "earlier id"])
async def test_a_childs_puzzle_goes_with_her_however_she_is_removed(way):
    family = Device()
    await family.edit({"id": "ada", "name": "Ada"}, {"id": "twin", "became": "ada"})
    room = await family.open_puzzle(body={"game": "ice", "child": "ada"})
    other = Device(family.table)
    await other.edit({"id": "ada", "removed": True})
    if way == "file":
        await carry(other, family)
    elif way == "keys":
        await family.move_rooms(body={"keys": [other.token]})
    else:
        await family.edit({"id": "twin", "removed": True})
    assert await code_of(family.get_room(room["id"])) == "no-room"


@pytest.mark.parametrize(
    ("damage", "whole"),
    [
        (lambda text: text[:-9], {}),
        (lambda text: f"[{text}]", {}),
        (lambda text: text.replace('"ice": 2', '"ice": "2"'), {"bo": "Bo"}),
        (lambda text: text.replace("fish_to_end", "fish_to_edn"), {"ada": "Ada", "bo": "Bo"}),
    ],
)
async def test_damage_to_a_household_is_named_and_stops_neither_play_nor_a_backup(damage, whole):
    family = Device()
    await family.edit({"id": "ada", "name": "Ada", "help": {"ice": 2}}, {"id": "bo", "name": "Bo"})
    before = await family.edit_household(body={"rule_sets": [{"id": "a", "game": "ice"}]})
    backup, store, key = await family.export_shelf(), family.table.store, digest(family.token)
    version, text = await store.read_household(key)
    await store.save_household(key, version + 1, damage(text))

    await family.create_room(body={"game": "ice", "players": [{"id": "ada"}, {"id": "bo"}]})
    await family.edit({"id": "cy", "name": "Cy"})
    assert json.loads(await family.export_shelf())["left_out"] == [{"household": True}]
    await carry(family, there := Device())
    assert (await names(there), len(await there.list_rooms())) == (whole | {"cy": "Cy"}, 1)

    await family.import_shelf(body=backup.encode())
    assert await names(family) == {"ada": "Ada", "bo": "Bo", "cy": "Cy"}
    assert (await family.get_household())["rule_sets"] == before["rule_sets"]
    assert "left_out" not in await family.export_shelf()
