"""The file of all games."""

import asyncio
import json
from pathlib import Path
from random import Random

import pytest

from splashbox.files import shelf as shelf_file
from splashbox.files.shelf import MOST_GAMES
from splashbox.pond.material.events import Put
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms import log
from splashbox.table.store import Entry
from tests.released import released_part
from tests.samples import case
from tests.server.moves import FROG_TO_PUT, ROLLED, any_move, record_of, spoken
from tests.table.device import Device, at_once, code_of, new_table, refused
from tests.table.in_memory import MemoryStore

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
    assert await carry(here, there) == (4, 0, 0)  # The tutorial goes along, but is not counted.
    assert await games(there) == await games(here)
    assert await carry(here, there) == await carry(there, here) == (0, 0, 4)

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
        (shelf(*[{"id": "b", "record": ""}] * MOST_GAMES), "0 to 20000 entries, not 20001"),
        (shelf().replace("[{", "[\n\n{").replace('"id":', '"id"'), "line 3: this is not JSON"),
        (shelf().replace("[{", "[\n[],{"), "game 1, line 2: a game must be an object"),
        (shelf().replace('"a"', "[" * 5000), "nested too deeply"),
        (shelf().replace('"a"', '"a", "tutorial": 1'), "true or false"),
        (shelf().replace('"games"', '"games": [], "games"'), "repeated"),
        (shelf().replace('"games"', '"gaems"'), 'needs the key "games"'),
        (shelf()[:-2] + ",]}", "expecting value"),
        (shelf(version=2), "format 2 is newer"),
        (shelf({"id": "b"}), 'game 2, line 1: a game needs the key "record"'),
        (shelf({"id": "b/../c", "record": ""}), "id must be"),
        (shelf({"id": "b", "record": case("ice-refused-hack")}), "game 2, line 9"),
    ],
    ids=lambda value: value[-20:],
)
async def test_a_broken_file_says_where_and_adds_nothing(text, cause):
    device = Device()
    assert cause in str(await refused(device.import_shelf(body=text.encode())))
    assert await device.list_rooms() == []


async def test_a_file_opens_however_it_is_laid_out_and_whatever_other_lists_it_has():
    saved = json.loads(GOLDEN.read_bytes()) | {"later": [{"a": [1, "]"]}, 2], "note": {"b": None}}
    device = Device()
    await device.import_shelf(body=json.dumps(saved, indent="\t", sort_keys=True).encode("utf-32"))
    assert len(await games(device)) == len(saved["games"])


def test_a_games_unknown_keys_are_not_kept_in_memory():
    content = shelf({"id": "b", "record": "", "later": "x" * 1000}).encode()
    assert list(shelf_file.read_shelf(content))[1] == {"id": "b", "record": ""}


async def test_a_file_of_endless_small_values_is_refused_before_they_are_parsed(monkeypatch):
    monkeypatch.setattr(shelf_file, "_MOST_TOKENS", 1000)
    text = shelf().replace('"a"', '"a", "more": [' + "[]," * 1000 + "nonsense]")
    assert "not a file of all games" in str(
        await refused(Device().import_shelf(body=text.encode()))
    )


@pytest.mark.parametrize(("limit", "most"), [("MOST_GAMES", 2), ("LARGEST_SHELF", 2000)])
async def test_an_export_either_imports_or_is_refused(monkeypatch, limit, most):
    monkeypatch.setattr(shelf_file, limit, most)
    here = Device()
    with pytest.raises(TableRefusal) as raised:  # noqa: PT012
        for count in range(1, 10):
            await here.open(ROLLED)
            assert await carry(here, Device()) == (count, 0, 0)
    assert raised.value.code == "shelf-too-large"
    assert count > 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda row: row._replace(body="{"),
        lambda row: row._replace(body="[]", card=""),
        lambda row: row._replace(body=row.body.replace('"events":[', '"events":[{"do":"end"},')),
    ],
)
async def test_a_damaged_room_is_named_and_can_be_deleted_and_the_rest_is_saved(damage):
    here = Device()
    _, bad = await here.open(ROLLED), await here.open(ROLLED)
    rows = here.table.store._rooms[bad].rows
    rows[0] = damage(rows[0])
    here = here.at(new_table(here.table.store))

    assert await code_of(here.get_room(bad)) == "damaged-room"
    assert [room["room"] for room in json.loads(await here.export_shelf())["left_out"]] == [bad]
    assert await carry(here, Device()) == (1, 0, 0)
    await refused(Device(here.table).delete_room(bad))
    await here.delete_room(bad)
    assert "left_out" not in json.loads(await here.export_shelf())
    assert len(await here.list_rooms()) == 1


class CountingStore(MemoryStore):
    reads = 0

    async def read(self, room, first):
        self.reads += 1
        return await super().read(room, first)


async def test_diverged_copies_of_one_game_cost_one_read_each():
    header = ROLLED[0]
    holes = [f"{column}{row}" for column in "abcdefgh" for row in range(1, 6)]
    records = [record_of([header, {"do": "start", "hole": hole}]) for hole in holes]
    text = shelf(*({"id": "b", "record": record} for record in records)).encode()
    device = Device(new_table(store := CountingStore()))
    assert (await device.import_shelf(body=text))["added"] == len(holes) + 1
    assert (await device.import_shelf(body=text))["unchanged"] == len(holes) + 1
    assert store.reads == len(holes) + 1


async def test_an_import_shows_its_progress_and_holds_up_no_move_and_no_other_household():
    family = Device()
    neighbour, room = Device(family.table), await family.open(ROLLED)
    text = shelf(*({"id": f"g{n}", "record": record_of(ROLLED)} for n in range(199)))
    importing = asyncio.create_task(family.import_shelf(body=text.encode()))
    while (progress := await family.get_import_progress())["done"] <= 100:
        await asyncio.sleep(0)
    assert progress["total"] == 200
    news = await family.get_news()
    await family.play(room, "end")
    await neighbour.import_shelf(body=shelf().encode())
    assert await family.get_news() == news
    assert not importing.done()
    await importing
    assert await family.get_news() != news
    assert await family.get_import_progress() == {"done": 0, "total": 0}


async def test_a_file_keeps_the_name_of_somebodys_own_bot_and_its_stand_ins():
    here, there = Device(new_table(own_bots={"Own": "nowhere:Own"})), Device()
    room = await here.open(ROLLED, players=[{"bot": "Own"}, {}])
    for _ in range(2):
        player = (await here.wait_for(room, turn=1))["players"][0]
        await carry(here, there)
        assert (await there.list_rooms())[0]["players"][0] == player
        while (now := await here.get_room(room))["turn"] == 1:
            await here.play(room, any_move(now, Random(1)))


RELEASED_TUTORIALS = {
    "ice": {
        "board": ["AABBCC", "AABBCC", "DDEEFF", "DDEEFF"],
        "white": ["move 1", "move 2", "hack 1", "fish 1", "any 2"],
        "blue": ["calm 0", "calm 1", "drop 1", "crystal 0"],
        "small_fish": 48,
        "big_fish": 24,
        "fish_to_end": 6,
    },
    "pond": {"drops_to_end": 1, "stiffness": 0.1, "frogs": 8},
}


@pytest.mark.parametrize(("game", "rules"), RELEASED_TUTORIALS.items(), ids=RELEASED_TUTORIALS)
async def test_a_tutorial_of_an_earlier_release_imports_as_one_and_can_be_finished(game, rules):
    seats = [{}, {"bot": "easy"}]
    header = {"splashbox": 1, "game": game, "players": ["", ""], "rules": rules, "seats": seats}
    saved = {"id": "a", "tutorial": True, "record": record_of([header])}
    device = Device()
    await device.import_shelf(body=json.dumps({"splashbox_games": 1, "games": [saved]}).encode())
    (listed,) = await device.list_rooms()
    assert listed["tutorial"]
    await device.play_out(listed["id"])
