"""A class of 30 tablets: what heavy work does to a light robot's move and to a settle."""

import asyncio
import json
import statistics
import time
from collections.abc import Callable
from itertools import count
from random import Random
from typing import NamedTuple

import splashbox
from benchmarks.load.clients import Device, Server, serving

TABLETS = 30
REPLAY_EVENTS = 200_000
ROUNDS = 3
SAMPLES_A_ROUND = 100
HUMAN_PACE = 2.0
"""The seconds from one of a child's moves to the next."""
_TURNS_A_HINT = 5
_BOT_PAUSE = 0.001
"""As good as none, so that a robot's time is all work. Champions then think more, not less."""


class _Times(NamedTuple):
    robot: list[float]
    settle: list[float]


async def classroom() -> None:
    """Idle and loaded rounds take turns on one server, at the same pace of probes."""
    idle, loaded, hints = _Times([], []), _Times([], []), list[float]()
    record = _long_record()
    with serving(bot_pause=_BOT_PAUSE) as server:
        await _under_load(server, record, _Times([], []), [], 20)  # It starts the workers.
        for _ in range(ROUNDS):
            await asyncio.sleep(10)  # The last round's champions and replays finish.
            await _probe(server, idle, SAMPLES_A_ROUND)
            await _under_load(server, record, loaded, hints, SAMPLES_A_ROUND)
    for name, calm, busy in zip(("an easy robot's move", "a settle"), idle, loaded, strict=True):
        print(f"{name} in a class: {_p95(busy) / _p95(calm):.2f} times its idle time (target 3)")
        print(f"  95th percentiles of {len(busy)}: {_p95(busy):.1f} ms and {_p95(calm):.1f} ms")
    print(f"  {len(hints)} hints in the class, 95th percentile {_p95(hints):.0f} ms")


def _p95(seconds: list[float]) -> float:
    return 1000 * statistics.quantiles(seconds, n=20)[-1]


async def _under_load(
    server: Server, record: str, times: _Times, hints: list[float], samples: int
) -> None:
    async with asyncio.TaskGroup() as group:
        load = [group.create_task(_tablet(server, n, hints)) for n in range(TABLETS)]
        load += [group.create_task(_draw_replays(server, record)) for _ in range(2)]
        await asyncio.sleep(2 * HUMAN_PACE)
        await _probe(server, times, samples)
        for task in load:
            task.cancel()


async def _tablet(server: Server, number: int, hints: list[float]) -> None:
    """Half play each game, and half of each against a champion. Now and then they ask a hint."""
    device, rng = await Device.of(server), Random(number)
    device.game = ("ice", "pond")[number % 2]
    device.players = [{}, {"bot": "champion" if number % 4 < 2 else "easy"}]
    await asyncio.sleep(HUMAN_PACE * number / TABLETS)
    while True:
        await device.open_room()
        async with await device.watch() as socket:
            while not device.room["over"]:
                await asyncio.sleep(HUMAN_PACE)
                if device.room["awaits"] == "player" and not rng.randrange(2 * _TURNS_A_HINT):
                    began = time.perf_counter()
                    await device.request("GET", f"/api/rooms/{device.room['id']}/hint")
                    hints.append(time.perf_counter() - began)
                await device.move()
                while device.room["turn"] == 1:
                    await device.hear_next(socket)


async def _draw_replays(server: Server, record: str) -> None:
    device = await Device.of(server)
    for _ in count():  # Each has another name in it, so that no cache knows it.
        name = json.dumps(str(time.perf_counter_ns()))
        await device.request("POST", "/api/replays", record.replace('"Ada"', name, 1).encode())


async def _probe(server: Server, times: _Times, samples: int) -> None:
    for probe, seconds in zip((_robot_moves, _settles), times, strict=True):
        goal = len(seconds) + samples
        await probe(await Device.of(server), seconds.append, lambda: len(seconds) >= goal)  # noqa: B023


async def _robot_moves(
    device: Device, note: Callable[[float], None], enough: Callable[[], bool]
) -> None:
    """From the robot's last change to the move that it then chooses, as a watcher sees them."""
    device.players = [{}, {"bot": "easy"}]
    while not enough():
        await device.open_room()
        async with await device.watch() as socket:
            while not device.room["over"] and not enough():
                await asyncio.sleep(0.1)
                await device.move()
                while device.room["turn"] == 1:
                    chooses, began = device.room["awaits"] == "player", time.perf_counter()
                    timed = chooses and device.room["undo_seat"] is None
                    await device.hear_next(socket)
                    if timed:
                        note(time.perf_counter() - began)


async def _settles(
    device: Device, note: Callable[[float], None], enough: Callable[[], bool]
) -> None:
    """From a put to its answer. The puts come from the same records in every round."""
    for seed in count():
        rng, game = Random(seed), splashbox.new_record("pond", ["Ada", "Bo"])
        bot = splashbox.make_bot("pond", "easy")
        while (awaited := game.position.awaits) and len(game.events) < 40:
            if awaited != "player":
                game.play(splashbox.nature(game.position, rng, "quick"))
                continue
            before, event = game.text(), bot.choose(game.position, rng)
            if game.play(event).awaits == "rest":
                await device.open_room(record=before)
                await asyncio.sleep(0.1)
                began = time.perf_counter()
                await device.move(game.events[-1].to_json())
                note(time.perf_counter() - began)
                if enough():
                    return


def _long_record() -> str:
    """Two children who roll and pass for ever."""
    header = {"splashbox": 1, "game": "ice", "players": ["Ada", "Bo"]}
    starts = [{"do": "start", "hole": hole} for hole in ("b2", "h6")]
    turn = [{"do": "roll", "white": "any 1", "blue": "calm 2"}, {"do": "end"}]
    return "\n".join(map(json.dumps, [header, *starts, *turn * (REPLAY_EVENTS // 2)]))
