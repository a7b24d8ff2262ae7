"""The order of work, bots' pace, and jobs that fail."""

import asyncio
import json
import pickle

import pytest

from splashbox.core.refusals import NotInstalled
from splashbox.pond.game import WobblyPond
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms import replays
from splashbox.table.rooms.bots import pauses_before_acting
from splashbox.table.runner import JobLost, Priority
from splashbox.table.settings import TableSettings
from tests.samples import case
from tests.server.moves import FROG_TO_PUT, ROLLED
from tests.table.device import Device, at_once, code_of, new_table
from tests.table.in_memory import InlineRunner

PUT = {"do": "put", "x": 70, "y": 20}


class NotingRunner(InlineRunner):
    """Pickles like a real one, notes each job, and loses the next `losses` jobs named `lost`."""

    def __init__(self, lost=None, losses=0):
        self.jobs, self.lost, self.losses = [], lost, losses

    async def run(self, priority, job, *arguments, timeout):
        self.jobs.append((job.__name__, priority, arguments))
        if job.__name__ == self.lost and self.losses:
            self.losses -= 1
            raise JobLost("its process died")
        job, arguments = pickle.loads(pickle.dumps((job, arguments)))
        result = await super().run(priority, job, *arguments, timeout=timeout)
        return pickle.loads(pickle.dumps(result))

    def choosers(self):
        return [
            (arguments[1], priority) for name, priority, arguments in self.jobs if name == "choose"
        ]


class LastRounder:
    def choose(self, position, rng):
        return {"do": "last-round"}


async def test_moves_come_before_robots_hints_and_curves():
    host = Device(new_table(runner=(runner := NotingRunner())))
    await host.play(await host.open(FROG_TO_PUT), PUT)
    for level in ("easy", "champion"):
        await host.wait_for(await host.open(ROLLED, players=[{"bot": level}, {}]), turn=1)
    room = await host.open(ROLLED)
    await at_once(*(host.get_hint(room) for _ in range(10)))
    await host.replay_room(room)

    assert set(runner.choosers()) == {("easy", Priority.MOVE), ("champion", Priority.ROBOT)}
    priorities = {name: priority for name, priority, _ in runner.jobs}
    assert priorities["nature"] < Priority.ROBOT < priorities["hint"] < priorities["win_chances"]
    assert [name for name, *_ in runner.jobs].count("hint") == 1


async def test_a_curve_is_worked_out_in_slices_and_once_for_all_pages():
    host = Device(new_table(runner=(runner := NotingRunner())))
    content = case("ice-classic-4-players").encode()
    first, later = [await host.replay_file(body=content, start=start) for start in (0, 100)]
    slices = [len(arguments[0]) for name, _, arguments in runner.jobs if name == "win_chances"]
    assert (sum(slices), max(slices)) == (first["events"] + 1, replays.POINTS_A_JOB)
    assert first["curve"] == later["curve"]


@pytest.mark.parametrize("losses", [1, 2])
async def test_a_lost_settle_is_run_again_and_two_leave_the_put_unplayed(losses):
    host = Device(new_table(runner=NotingRunner("nature", losses)))
    room = await host.open(FROG_TO_PUT)
    if losses == 2:
        assert await code_of(host.play(room, PUT)) == "busy"
    await host.play(room, PUT)
    assert [event["do"] for event in await host.events(room)] == ["roll", "put", "rest"]


async def test_a_champion_that_stalled_is_a_champion_again_at_its_next_move():
    host = Device(new_table(runner=(runner := NotingRunner("choose", 2))))
    header = ROLLED[0] | {"rules": {"rounds": 3}}
    room = await host.open([header], players=[{"bot": "champion"}, {}])
    await host.play_out(room)
    levels = [level for level, _ in runner.choosers()]
    assert levels[:3] == ["champion", "champion", "easy"]
    assert set(levels[3:]) == {"champion"}


async def test_a_bot_cannot_call_the_last_round(caplog):
    host = Device(new_table(own_bots={"Own": f"{__name__}:LastRounder"}))
    room = await host.open(ROLLED, players=[{"bot": "Own"}, {}])
    assert (await host.wait_for(room, turn=1))["last_round"] is None
    assert "no player's move" in caplog.text


async def test_the_room_and_its_record_say_how_often_easy_stood_in_for_somebodys_own_bot():
    runner, own_bots = NotingRunner(), {"Own": f"{__name__}:LastRounder"}
    host = Device(new_table(runner=runner, own_bots=own_bots))
    header = ROLLED[0] | {"players": ["", "", ""], "rules": {"rounds": 1}}
    room = await host.open([header], players=[{"bot": "Own"}, {}, {"bot": "random"}])
    await host.play_out(room)
    moves = [level for level, _ in runner.choosers()].count("easy")
    restarted = await host.at(new_table(host.table.store)).get_room(room)
    assert [player["stand_ins"] for player in restarted["players"]] == [moves, 0, 0]
    seats = json.loads((await host.get_record(room)).splitlines()[0])["seats"]
    assert seats[0] == {"bot": "Own", "stand_ins": moves}
    assert not any(player["stand_ins"] for player in (await host.play_again(room))["players"])


async def test_a_robot_leaves_a_child_four_seconds_for_undo_after_the_moves_are_shown():
    host = Device(new_table(bot_pause=600))
    seconds_to_show = {("end",): 1.7, ("step c3", "step d4", "step e5"): 3.5}
    for moves, showing in seconds_to_show.items():
        room = await host.open(ROLLED, players=[{}, {"bot": "easy"}])
        await host.play(room, *moves)
        pauses = pauses_before_acting(host.table.rooms[room].state)
        assert pauses * TableSettings().bot_pause >= showing + 4


async def test_without_its_physics_the_pond_says_why_and_the_ice_plays(monkeypatch):
    def check_installed(_):
        raise NotInstalled("MuJoCo is missing", "no-physics")

    monkeypatch.setattr(WobblyPond, "check_installed", check_installed)
    host = Device()
    missing = {game["name"]: game["missing"] for game in (await host.get_catalogue())["games"]}
    assert (missing["ice"], missing["pond"]) == (None, "no-physics")
    assert await code_of(host.open(FROG_TO_PUT)) == "no-physics"
    assert await code_of(host.create_tutorial(body={"game": "pond"})) == "no-physics"
    await host.play(await host.open(ROLLED), "hack a1")


def test_a_refusal_comes_through_a_pipe_as_it_was():
    sent = TableRefusal("record-too-long", limit=20_000).at(file="game 2")
    received = pickle.loads(pickle.dumps(sent))
    assert (type(received), str(received), vars(received)) == (TableRefusal, str(sent), vars(sent))


async def test_a_robot_that_is_pausing_counts_the_time_before_a_restart_once_it_is_told():
    host = Device(new_table(bot_pause=600))
    room = await host.open(ROLLED, players=[{}, {"bot": "easy"}])
    await host.play(room, "end")
    await asyncio.sleep(0.01)
    assert (await host.get_room(room))["awaits"] == "roll"
    (await host.table.room(room)).changed_at -= 6000
    await host.wait_for(room, awaits="player")
