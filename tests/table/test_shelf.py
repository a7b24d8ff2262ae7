"""The file of all games."""

import asyncio
import json
from pathlib import Path

import pytest

from splashbox.pond.material.events import Put
from splashbox.table.rooms import log
from splashbox.table.store import Entry
from tests.released import released_part
from tests.samples import case
from tests.server.moves import FROG_TO_PUT, ROLLED, spoken
from tests.table.device import Device, at_once, new_table, refused

GOLDEN = Path(__file__).parents[1] / "golden/shelf-1.json"


async def carry(source, target):
    """How many games were added, continued and unchanged."""
    imported = await target.import_shelf(body=(await source.export_shelf()).encode())
    return imported["added"], imported["continued"], imported["unchanged"]


async def games(device):
    return json.loads(await device.export_shelf())["games"]


async def two_shelves_with_one_game():
    here, there = Device(), Device()
    room = await here.open(ROLLED)
    await carry(here, there)
    return here, room, there, (await there.list_rooms())[0]["id"]


async def test_a_shelf_arrives_whole_and_neither_repeats_nor_round_trips_make_doubles():
    here, there = Device(), Device()
    await here.open(ROLLED, players=[{"picture": "penguin"}, {"name": "李", "bot": "clever"}])
    await here.open(case("pond-classic-splash"), switches=["steady-hands"])
    await here.create_tutorial(body={"game": "ice"})
    await here.open(ROLLED)
    await here.open(ROLLED)  # The same moves, but another game.
    assert await carry(here, there) == (5, 0, 0)
    assert await games(there) == await games(here)
    assert await carry(here, there) == await carry(there, here) == (0, 0, 5)

    text = await here.export_shelf()
    assert not any(room["id"] in text for room in await here.list_rooms())
    assert await games(Device(here.table)) == []


async def test_the_longer_continuation_wins_whichever_way_it_travels():
    here, room, there, copy = await two_shelves_with_one_game()
    await there.play(copy, "hack a1", "fish a1")
    assert await carry(here, there) == (0, 0, 1)
    assert await carry(there, here) == (0, 1, 0)
    assert await here.events(room) == await there.events(copy)
    assert (await here.play(room, "end"))["turn"] == 1


async def test_games_that_have_diverged_are_both_kept_once_and_each_can_go_on():
    here, room, there, copy = await two_shelves_with_one_game()
    await here.play(room, "hack a1")
    await there.play(copy, "hack a2")
    assert await carry(here, there) == (1, 0, 0)
    assert await carry(there, here) == (1, 0, 1)
    assert await carry(here, there) == (0, 0, 2)
    await there.play(copy, "hack b1")
    assert await carry(there, here) == (0, 1, 1)
    assert (await here.events(room))[-1] == spoken("hack a1")


async def test_playing_an_imported_game_again_is_a_game_of_its_own():
    here, there = Device(), Device()
    await here.open(case("ice-classic-2-players"))
    await carry(here, there)
    await there.play_again((await there.list_rooms())[0]["id"])
    assert len({game["id"] for game in await games(there)}) == 2


async def test_no_robot_plays_on_in_an_imported_game_until_it_is_opened():
    here, there = Device(new_table(bot_pause=600)), Device()
    await here.open(ROLLED, players=[{"bot": "easy"}, {}])
    await carry(here, there)
    there.table.resync()
    await asyncio.sleep(0.05)
    assert await games(there) == await games(here)
    await there.wait_for((await there.list_rooms())[0]["id"], turn=1)


async def test_nor_does_one_play_on_when_a_game_in_memory_is_continued_into_its_turn():
    here, there = Device(new_table(bot_pause=600)), Device()
    room = await here.open(ROLLED, players=[{}, {"bot": "easy"}])
    await carry(here, there)
    await there.get_hint((await there.list_rooms())[0]["id"])
    await here.play(room, "end")
    assert await carry(here, there) == (0, 1, 0)
    await asyncio.sleep(0.05)
    assert await games(there) == await games(here)


async def test_a_row_with_frames_for_other_servers_still_says_that_it_was_imported():
    device = Device()
    room = await device.open(FROG_TO_PUT)
    state = device.table.rooms[room].state
    play = await device.table.referee.play(state, Put(70, 20))
    row = log.update_row(state, play._replace(imported=True), None, frames=True)
    update, _ = log.read_update(state, Entry(1, row.body, row.frames))
    assert (update.imported, update.transitions[-1].frames) == (True, play.transitions[-1].frames)


async def test_a_full_room_and_a_long_name_do_not_keep_a_file_out():
    here, there = Device(), Device(new_table(max_room_events=2, max_name_length=2))
    await here.open(ROLLED)
    assert await carry(here, there) == (1, 0, 0)
    assert await carry(there, here) == (0, 0, 1)


async def test_a_file_opened_twice_at_once_adds_its_games_once():
    device = Device()
    await at_once(*(device.import_shelf(body=GOLDEN.read_bytes()) for _ in range(2)))
    assert len(await games(device)) == len(json.loads(GOLDEN.read_bytes())["games"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_a_released_file_opens_whole(encoding):
    def unfolded(saved):
        return [g | {"record": list(map(json.loads, g["record"].splitlines()))} for g in saved]

    device, text = Device(), GOLDEN.read_text("utf-8")
    await device.import_shelf(body=text.replace("\n", "\r\n").encode(encoding))
    released = unfolded(json.loads(text)["games"])
    assert released_part(unfolded(await games(device)), released) == released


def shelf(*more, version=1):
    sound = {"id": "a", "record": case("ice-classic-2-players")}
    return json.dumps({"splashbox_games": version, "games": [sound, *more]})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (case("ice-classic-2-players"), "not a file of all games"),
        (shelf()[:-20], "cut off"),
        (shelf() + "]", "not JSON"),
        (shelf(*[{}] * 5000), "0 to 5000 entries"),
        (shelf(version=2), "format 2 is newer"),
        (shelf({"id": "b"}), 'game 2: a game needs the key "record"'),
        (shelf({"id": "b/../c", "record": ""}), "id must be"),
        (shelf({"id": "b", "record": case("ice-refused-hack")}), "game 2, line 9"),
    ],
    ids=lambda value: value[-20:],
)
async def test_a_file_with_a_fault_says_where_and_adds_nothing(text, cause):
    device = Device()
    assert cause in str(await refused(device.import_shelf(body=text.encode())))
    assert await device.list_rooms() == []
