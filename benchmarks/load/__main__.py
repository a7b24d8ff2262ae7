"""Measure the server's targets. Name some of them to run only those."""

import asyncio
import statistics
import sys
import time
from collections.abc import Sequence

from benchmarks.load.classroom import HUMAN_PACE, classroom
from benchmarks.load.clients import BareDevice, Device, Server, idle_move, serving
from splashbox.server.network import allow_many_sockets

ROUNDS = 5
ROUND_SECONDS = 1.0


async def _moves_a_second(devices: Sequence[Device], server: Server) -> tuple[float, float]:
    """With the server's CPU milliseconds for each."""
    moves, cpu, began = 0, server.cpu_seconds(), time.perf_counter()

    async def play(device: Device) -> None:
        nonlocal moves
        while time.perf_counter() < began + ROUND_SECONDS:
            await device.move()
            moves += 1

    await asyncio.gather(*map(play, devices))
    return moves / (time.perf_counter() - began), 1000 * (server.cpu_seconds() - cpu) / moves


async def throughput() -> None:
    """Moves a second beside the yardstick, in alternating rounds."""
    for rooms, target in ((1, ""), (200, " (target 1.0)")):
        with serving() as ours, serving(bare=True) as bare:
            sides = [
                ([await kind.of(server) for _ in range(rooms)], server)
                for kind, server in ((Device, ours), (BareDevice, bare))
            ]
            rounds = [[await _moves_a_second(*side) for side in sides] for _ in range(ROUNDS + 1)]
        del rounds[0]  # It warmed up.
        ratio = statistics.median(mine[0] / theirs[0] for mine, theirs in rounds)
        print(f"{rooms} busy: {ratio:.2f} times the bare handler's moves{target}")
        for name, side in zip(("Splashbox", "bare"), zip(*rounds, strict=True), strict=True):
            rate, cpu = map(statistics.median, zip(*side, strict=True))
            print(f"  {name}: {rate:,.0f} a second, {cpu:.2f} ms of CPU each")


async def _timed_move(device: Device) -> float:
    began = time.perf_counter()
    await device.move()
    return 1000 * (time.perf_counter() - began)


async def growth() -> None:
    """The time of a move late in a game against one early in it, taken in turn."""
    with serving() as server:
        young, old = await Device.of(server), await Device.of(server)
        young.choose = old.choose = idle_move
        early, late = [], []
        for _ in range(5):
            await old.open_room()
            while old.events < 1900:
                await old.move()
            while old.events < 2100:
                await young.open_room()
                while young.events < 10:
                    await young.move()
                while young.events < 30:
                    early.append(await _timed_move(young))
                    late.append(await _timed_move(old))
    at_20, at_2000 = statistics.median(early), statistics.median(late)
    print(f"a move at event 2,000 takes {at_2000 / at_20:.2f} times one at event 20 (target 1)")
    print(f"  {at_2000:.2f} ms and {at_20:.2f} ms")


async def memory() -> None:
    """The server's memory with 2,000 rooms, each 20 moves old and with a socket open."""
    with serving() as server:
        sockets = []

        async def settle_in(rooms: int) -> None:
            device = await Device.of(server)
            for _ in range(rooms):
                await device.open_room()
                for _ in range(20):
                    await device.move()
                sockets.append(await device.watch())

        await asyncio.gather(*(settle_in(50) for _ in range(40)))
        print(f"{len(sockets):,} connected idle rooms: {server.megabytes():.0f} MB (target 300)")
        await asyncio.gather(*(socket.close() for socket in sockets))


async def latency() -> None:
    """The times of ice moves while ten pond rooms play."""
    with serving() as server:

        async def play_pond(delay: float) -> None:
            device = await Device.of(server)
            device.game = "pond"
            await asyncio.sleep(delay)
            while True:
                await device.open_room()
                async with await device.watch():
                    while not device.room["over"]:
                        await asyncio.sleep(HUMAN_PACE)
                        await device.move()

        async with asyncio.TaskGroup() as group:
            ponds = [group.create_task(play_pond(HUMAN_PACE * n / 10)) for n in range(10)]
            ice, times = await Device.of(server), []
            await ice.move()
            for _ in range(1500):
                times.append(await _timed_move(ice))
                await asyncio.sleep(0.01)
            for pond in ponds:
                pond.cancel()
    p99 = statistics.quantiles(times, n=100)[-1]
    print(f"ice moves beside ten pond rooms: {p99:.1f} ms at the 99th percentile (target 50)")
    print(f"  median {statistics.median(times):.1f} ms, longest {max(times):.1f} ms")


if __name__ == "__main__":
    allow_many_sockets()
    measures = {each.__name__: each for each in (throughput, growth, memory, latency, classroom)}
    for chosen in sys.argv[1:] or measures:
        if chosen not in measures:
            sys.exit(f"choose from {', '.join(measures)}")
        asyncio.run(measures[chosen]())
