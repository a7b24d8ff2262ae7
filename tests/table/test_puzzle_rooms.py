"""Puzzles at the table, and a child's way along a trail."""

import asyncio
import json

import pytest

from splashbox.games import GAMES
from splashbox.puzzles import trail
from splashbox.table.household import fresh
from splashbox.table.refusals import TableRefusal
from tests.table.device import Device, at_once, code_of, new_table
from tests.table.in_memory import MemoryStore

ICE = trail(GAMES["ice"])


async def family_of_two(table=None):
    family = Device(table)
    await family.edit({"id": "ada", "picture": "fox"}, {"id": "bo"})
    return family


async def open_for_ada(family, game="ice", **more):
    return await family.open_puzzle(body={"game": game, "child": "ada", **more})


async def states(family, child="ada", game="ice"):
    stages = (await family.get_trail(game=game, child=child))["stages"]
    return [stop["state"] for stage in stages for stop in stage["puzzles"]]


async def with_progress(family, solved=(), passed=()):
    progress = {"solved": [each.id for each in solved], "passed": [each.id for each in passed]}
    person = {"id": "ada", "puzzles": {"ice": progress | {"fresh": []}}}
    text = json.dumps({"splashbox_games": 1, "games": [], "people": [person]})
    await family.import_shelf(body=text.encode())


@pytest.mark.parametrize("game", GAMES)
async def test_hints_solve_a_puzzle_and_it_counts_for_her_alone_after_a_restart(game):
    family = await family_of_two()
    opened = await open_for_ada(family, game)
    assert (opened["awaits"], opened["undo_seat"]) == ("player", None)
    assert opened["puzzle"].items() >= {"stage": 1, "opens_stage": True, "verdict": None}.items()
    solved = await family.solve("ada", game)
    assert (solved["id"], solved["legal"]) == (opened["id"], [])
    assert await code_of(family.play(solved["id"], "end")) == "game-over"

    restarted = family.at(new_table(family.table.store))
    assert (await restarted.get_room(solved["id"]))["puzzle"]["verdict"] == "solved"
    assert (await states(restarted, game=game))[:3] == ["solved", "next", "ahead"]
    assert (await states(restarted, "bo", game))[:2] == ["next", "ahead"]


async def test_she_finds_her_puzzle_as_she_left_it_and_rooms_do_not_pile_up():
    family = await family_of_two()
    rooms = await at_once(*(open_for_ada(family, puzzle=ICE[-1].id) for _ in range(3)))
    (room,) = {each["id"] for each in rooms}
    moved = await family.play(room, (await family.get_hint(room))["event"])
    assert (await open_for_ada(family, puzzle=ICE[-1].id))["version"] == moved["version"]
    for _ in range(3):
        await family.solve("ada")
    assert len(family.table.store._rooms) == 1
    assert await family.list_rooms() == json.loads(await family.export_shelf())["games"] == []


async def test_undo_goes_back_to_the_scene_across_rolls_and_catches():
    family = await family_of_two()
    puzzle = next(each for each in ICE if each.stage == 5 and "fish" in each.goal)
    seen = [await open_for_ada(family, puzzle=puzzle.id)]
    room = seen[0]["id"]
    assert len(seen[0]["attempt"]["rolls"]) == len(puzzle.rolls) - 1 > 0
    while not {"roll", "catch"} <= {
        e["do"] for e in (await family.events(room))[len(puzzle.scene) + 1 :]
    }:
        seen.append(await family.play(room, (await family.get_hint(room))["event"]))
    family = family.at(new_table(family.table.store))
    for earlier in reversed(seen[:-1]):
        assert (await family.take_back(room))["position"] == earlier["position"]
    assert await code_of(family.take_back(room)) == "nothing-to-undo"


async def test_a_miss_stops_play_and_can_be_undone_or_tried_again():
    family = await family_of_two()
    opened = await open_for_ada(family)
    room = opened["id"]
    missed = await family.play(room, "end")
    assert (missed["puzzle"]["verdict"], await code_of(family.get_hint(room))) == (
        "missed",
        "no-hint",
    )
    assert (await family.take_back(room))["puzzle"]["verdict"] is None
    missed = await family.play(room, "end")
    again = await family.retry_puzzle(room, body={"version": missed["version"]})
    assert (again["position"], again["puzzle"]) == (opened["position"], opened["puzzle"])
    assert (await states(family))[0] == "next"


async def test_a_stuck_child_goes_on_and_may_come_back():
    family = await family_of_two()
    await open_for_ada(family)
    for _ in range(2):
        assert (await open_for_ada(family, skip=ICE[0].id))["puzzle"]["id"] == ICE[1].id
    assert (await states(family))[:2] == ["passed", "next"]
    await open_for_ada(family, puzzle=ICE[0].id)
    assert (await states(family))[:2] == ["next", "ahead"]
    await family.solve("ada", puzzle=ICE[0].id)
    assert (await states(family))[:2] == ["solved", "next"]


async def test_the_next_puzzle_follows_the_one_that_she_chose_and_stays_in_its_stage():
    family = await family_of_two()
    await family.solve("ada", puzzle=ICE[16].id)
    assert (await open_for_ada(family))["puzzle"]["id"] == ICE[17].id
    assert (await open_for_ada(family, skip=ICE[17].id))["puzzle"]["id"] == ICE[18].id
    await open_for_ada(family, puzzle=ICE[-1].id)
    assert (await open_for_ada(family, skip=ICE[-1].id))["puzzle"]["id"] == ICE[-8].id


async def test_her_path_has_her_on_the_puzzle_that_she_has_begun():
    family = await family_of_two()
    await open_for_ada(family, puzzle=ICE[25].id)
    assert (await states(family)).index("next") == 25
    await family.solve("ada")
    assert (await states(family))[25:27] == ["solved", "next"]


async def test_a_stage_ends_with_its_last_missing_star_whichever_stone_that_is():
    async def ends_stage(puzzle):
        return (await family.solve("ada", puzzle=puzzle.id))["puzzle"]["ends_stage"]

    family = await family_of_two()
    await with_progress(family, solved=ICE[:2] + ICE[3:7], passed=ICE[2:3])
    assert [await ends_stage(ICE[place]) for place in (7, 2, 2)] == [False, True, False]


async def test_a_puzzle_does_not_keep_steady_hands_after_a_parent_has_turned_it_off():
    family = await family_of_two()
    await family.edit({"id": "ada", "switches": ["steady-hands"]})
    await open_for_ada(family, "pond")
    await family.edit({"id": "ada", "switches": []})
    assert (await open_for_ada(family, "pond"))["switches"] == []


async def test_progress_is_kept_even_if_the_solving_move_cannot_be_saved():
    class Failing(MemoryStore):
        async def append(self, row):
            if '"verdict":"solved"' in row.body:
                raise TableRefusal("store-unavailable", cause="it crashed")
            await super().append(row)

    family = await family_of_two(new_table(Failing()))
    assert await code_of(family.solve("ada")) == "store-unavailable"
    assert (await states(family))[0] == "solved"


async def test_fresh_puzzles_follow_the_trail_at_the_stage_that_suits_her():
    family = await family_of_two()
    await with_progress(family, solved=ICE[:8], passed=ICE[8:])
    played = [(await family.solve("ada"))["puzzle"] for _ in range(3)]
    assert [(each["fresh"], each["stage"]) for each in played] == [(True, 1)] * 3
    assert len({each["id"] for each in played}) == 3
    harder = (await open_for_ada(family))["puzzle"]
    assert (await open_for_ada(family))["puzzle"] == harder
    easier = (await open_for_ada(family, skip=harder["id"]))["puzzle"]
    assert (harder["stage"], easier["stage"]) == (2, 1)


async def test_she_never_waits_for_a_fresh_puzzle_that_is_not_ready(monkeypatch):
    async def never(*_):
        await asyncio.Event().wait()

    monkeypatch.setattr(fresh, "run_job", never)
    monkeypatch.setattr(fresh, "LONGEST_WAIT", 0)
    family = await family_of_two()
    await with_progress(family, solved=ICE)
    puzzle = (await open_for_ada(family))["puzzle"]
    assert (puzzle["fresh"], puzzle["stage"]) == (False, 5)


async def test_a_parent_is_told_the_ideas_that_she_has_met_and_what_may_suit_her():
    async def told():
        ice, _ = await family.get_overview("ada")
        return len(ice["ideas_met"]), ice["games_played"], ice["suits"], ice["stage"]

    family = await family_of_two()
    assert await told() == (0, 0, "trail", 1)
    await with_progress(family, solved=ICE[:8])
    assert await told() == (1, 0, "game", 2)
    body = {"game": "ice", "rules": {"rounds": 1}, "players": [{"id": "ada"}, {}]}
    await family.play_out((await family.create_room(body=body))["id"])
    await with_progress(family, passed=ICE[8:17])
    assert await told() == (3, 1, "again", 2)
    assert await code_of(Device(family.table).get_overview("ada")) == "no-person"
