"""What follows a child into a game: her id, her help, her tablet, bedtime, and her turns' times."""

import json
from types import SimpleNamespace

import pytest

from splashbox.table.rooms import live
from tests.samples import case
from tests.server.moves import HOST_AND_GUEST, ROLLED, record_of
from tests.table.device import Device, code_of, new_table

FINISHED = case("ice-classic-2-players")
ADA, BO = {"id": "ada"}, {"id": "bo"}


async def header_of(device, room):
    return json.loads((await device.get_record(room)).splitlines()[0])


async def head_start(family, *players, **more):
    room = await family.create_room(body={"game": "ice", "players": list(players), **more})
    return room["rules"]["head_start"]


async def test_a_childs_id_goes_into_the_record_the_backup_and_the_next_game():
    family, other = Device(), Device()
    room = await family.open(FINISHED, players=[ADA, {"id": "bo", "bot": "easy"}])
    assert (await header_of(family, room))["seats"] == [ADA, {"bot": "easy"}]
    await other.import_shelf(body=(await family.export_shelf()).encode())
    following = await other.play_again((await other.list_rooms())[0]["id"])
    assert [player["id"] for player in following["players"]] == [None, "ada"]


async def test_help_is_hers_wherever_she_sits_and_never_a_robots():
    family = Device(new_table(bot_pause=600))
    await family.edit(ADA | {"help": {"ice": 3}}, BO)
    assert await head_start(family, BO, {}, ADA) == [0, 0, 3]
    assert await head_start(family, ADA, {"help": 1}) == [3, 1]
    assert await head_start(family, ADA | {"bot": "easy", "help": 3}, BO) == []
    assert await head_start(family, {}, {}, rules={"head_start": [0, 2]}) == [0, 2]


@pytest.mark.parametrize("game", ["ice", "pond"])
async def test_help_fits_every_preset(game):
    family = Device()
    (entry,) = (each for each in (await family.get_catalogue())["games"] if each["name"] == game)
    for preset in entry["presets"]:
        body = {"game": game, "preset": preset, "players": [{"help": 99}, {}]}
        assert (await family.create_room(body=body))["rules"][entry["help_rule"]][0] > 0


async def test_play_again_takes_the_help_that_was_given_meanwhile():
    family = Device()
    first, second = [await family.open(FINISHED, players=[ADA, {}]) for _ in range(2)]
    await family.edit(ADA | {"help": {"ice": 2}})
    assert (await family.play_again(first))["rules"]["head_start"] == [0, 2]
    assert (await family.play_again(second, body={"help": [0, 4]}))["rules"]["head_start"] == [4, 0]


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ([ADA | {"name": "Ada"}, BO], [ADA | {"name": "Addie"}, BO]),
        ([{"id": "twin"}, BO], [ADA, BO]),
        (
            [{"name": "Ada"}, {"name": "Bo"}],
            [ADA | {"name": "ada", "picture": "fox"}, BO | {"name": "Bo"}],
        ),
        ([ADA, {"name": "Granny", "remote": True}], [ADA, {"picture": "fox", "remote": True}]),
    ],
)
async def test_help_is_suggested_for_the_same_children_until_it_is_declined(then, now):
    async def suggestion(players):
        return (await family.suggest_help(body={"game": "ice", "players": players}))["counts"]

    family = Device()
    await family.edit(ADA, BO, {"id": "twin", "became": "ada"})
    for _ in range(3):
        await family.open(FINISHED, players=then)
    counts = await suggestion(now)
    assert any(counts)
    assert await suggestion(now[::-1]) == counts[::-1]
    assert await suggestion([{"id": "cy", "name": "Cy"}, now[1]]) is None
    await family.edit(ADA | {"declines_help": "ice"})
    assert await suggestion(now) is None


async def test_help_is_suggested_for_a_child_who_keeps_losing_to_a_robot_but_never_for_the_robot():
    suggested = []
    for players in [ADA, {"bot": "easy"}], [{"bot": "easy"}, ADA]:
        family = Device()
        for _ in range(3):
            room = await family.open(FINISHED, players=players)
        (winner,) = (await family.get_room(room))["winners"]
        answer = await family.suggest_help(body={"game": "ice", "players": players})
        suggested.append((players[winner] is ADA, answer["counts"] is not None))
    assert sorted(suggested) == [(False, True), (True, False)]


async def test_a_damaged_game_does_not_keep_help_from_being_suggested():
    family = Device()
    *_, latest = [await family.open(FINISHED, players=[ADA, BO]) for _ in range(4)]
    rows = family.table.store._rooms[latest].rows
    rows[0] = rows[0]._replace(body="{")
    assert any((await family.suggest_help(body={"game": "ice", "players": [ADA, BO]}))["counts"])


def ada_against_an_own_bot():
    header, *events = FINISHED.splitlines()
    more = {"players": ["", "Ada"], "seats": [{"bot": "Mine", "stand_ins": 2}, ADA]}
    header = json.loads(header) | more
    header["rules"] = header.get("rules", {}) | {"head_start": [0, 1]}
    return [header, *map(json.loads, events)]


async def test_a_continued_record_still_credits_somebodys_own_bot():
    family = Device()
    room = await family.open(ada_against_an_own_bot())
    assert (await header_of(family, room))["seats"] == [{"bot": "Mine", "stand_ins": 2}, ADA]


@pytest.mark.parametrize(
    ("player", "name", "child", "next_help"),
    [
        ({}, "Ada", "ada", [1, 0]),
        ({"name": "ada"}, "ada", "ada", [1, 0]),
        ({"name": "Cy"}, "Cy", None, []),
        ({"bot": "easy"}, "", None, []),
    ],
)
async def test_who_carries_on_in_a_childs_seat_gets_neither_her_id_nor_her_help_again(
    player, name, child, next_help
):
    family = Device()
    room = await family.open(ada_against_an_own_bot(), players=[{"bot": "clever"}, player])
    bot, hers = (await family.get_room(room))["players"]
    assert (hers["name"], hers["id"], bot["stand_ins"]) == (name, child, 0)
    assert (await family.play_again(room))["rules"]["head_start"] == next_help


async def test_help_for_a_continued_record_is_refused_and_not_ignored():
    assert await code_of(Device().open(ROLLED, players=[{"help": 2}, {}])) == "unreadable"


async def test_a_guest_is_the_expected_child_unless_she_gives_another_name():
    family = Device()
    for expected, typed, child in (("", "Bo", "bo"), ("Bo", "bo", "bo"), ("Bo", "Cy", None)):
        room = await family.open(ROLLED, players=[ADA, BO | {"name": expected, "remote": True}])
        await Device(family.table).join(family, room, name=typed)
        assert (await family.get_room(room))["players"][1]["id"] == child


async def test_the_table_holds_which_tablet_plays_whom_and_the_key_keeps_its_rights():
    family = Device()
    room = await family.open(FINISHED, players=[{"device": "first"}, {"remote": True}])
    claim = {"seat": 1, "body": {"device": "second"}}
    assert await code_of(Device(family.table).claim_seat(room, **claim)) == "not-host"
    assert (await family.claim_seat(room, **claim))["you"]["seats"] == [0, 1]
    following = await family.at(new_table(family.table.store)).play_again(room)
    assert [player["device"] for player in following["players"]] == ["second", "first"]


async def test_the_wish_outlasts_a_restart_and_makes_the_next_whole_round_the_last():
    family = Device()
    room, guest = await family.open(ROLLED, players=HOST_AND_GUEST), Device(family.table)
    await guest.join(family, room)
    assert await code_of(guest.wish_last_round(room)) == "not-host"
    first, second = [await family.wish_last_round(room) for _ in range(2)]
    assert (first["last_round_wish"], first["last_round"]) == (2, None)
    assert not first["can_wish_last_round"]
    assert second["version"] == first["version"]
    assert await code_of(guest.withdraw_last_round(room)) == "not-host"

    both = Device(new_table(family.table.store), family.token, guest.keys)
    await both.play_out(room)
    verbs = [event["do"] for event in await both.events(room)]
    assert [verb for verb in verbs if verb in ("roll", "last-round")] == [
        *("roll", "roll", "last-round", "roll", "roll")
    ]


async def test_a_wish_can_be_withdrawn_until_its_round_is_rolled():
    family = Device()
    header, *events = ROLLED
    room = await family.open([header, *events, {"do": "end"}, events[-1], {"do": "end"}])
    assert (await family.wish_last_round(room))["last_round_wish"] == 2
    assert (await family.withdraw_last_round(room))["last_round_wish"] is None
    await family.wish_last_round(room)
    rolled = await family.play(room, "roll")
    assert (rolled["last_round"], rolled["last_round_wish"]) == (2, None)
    assert (await family.withdraw_last_round(room))["last_round"] == 2


async def test_turns_are_timed_through_undo_and_files_and_without_time_away(monkeypatch):
    async def after(seconds, request):
        clock.now += seconds
        await request

    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(live, "time", clock)
    family, other = Device(), Device()
    room = await family.open(ROLLED)
    await after(5, family.play(room, "step c3"))
    await after(2, family.take_back(room))
    await after(3600, family.play(room, "step c3"))

    watching = family.watch(room)
    await anext(watching)
    await after(4, watching.aclose())
    await after(60, anext(watching := family.watch(room)))
    await after(1, family.play(room, "end"))
    await after(3, family.play(room, "roll"))
    await watching.aclose()
    assert (await header_of(family, room))["seconds"] == [12, 3]

    await other.import_shelf(body=(await family.export_shelf()).encode())
    record = await other.get_record((await other.list_rooms())[0]["id"])
    assert (await header_of(other, await other.open(record)))["seconds"] == [12, 3]


async def test_a_game_whose_earlier_turns_were_not_timed_has_no_seconds():
    family = Device()
    room = await family.open(record_of([*ROLLED, {"do": "end"}]))
    await family.play(room, "roll")
    assert "seconds" not in await header_of(family, room)
