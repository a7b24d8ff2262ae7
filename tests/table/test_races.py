"""Requests that cross, on one table or on two that share a store and hear nothing of each other."""

import asyncio
from contextlib import aclosing

import pytest

from splashbox.table.refusals import TableRefusal
from tests.samples import case
from tests.server.moves import ROLL, ROLLED, STARTED, spoken
from tests.table.device import Device, at_once, code_of, new_table
from tests.table.in_memory import MemoryStore


class SlowStore(MemoryStore):
    """Other tasks run before and after each write. Writes fail while it is `full`."""

    full = False

    async def append(self, row):
        await asyncio.sleep(0)
        if self.full:
            raise TableRefusal("store-unavailable", cause="the disk is full")
        await super().append(row)
        await asyncio.sleep(0)


@pytest.fixture(params=["one table", "two tables"])
def devices(request):
    """Two devices of one household."""
    here = Device(new_table(SlowStore()))
    return here, here if request.param == "one table" else here.at(new_table(here.table.store))


def roll(device, room, **more):
    return device.play_event(room, body={"version": 0, "event": ROLL}, **more)


async def test_of_ten_moves_at_one_version_one_is_played(devices):
    room = await devices[0].open(STARTED)
    outcomes = await at_once(*(roll(device, room) for device in devices * 5))
    assert outcomes.count("stale-version") == 9
    assert [event["do"] for event in await devices[1].events(room)].count("roll") == 1


async def test_repeats_in_flight_all_get_the_one_answer(devices):
    room = await devices[0].open(STARTED)
    first, *repeats = await at_once(*(roll(device, room, key="k") for device in devices * 3))
    assert (first["version"], repeats) == (1, [first] * 5)
    other = {"version": 1, "event": spoken("end")}
    assert await code_of(devices[1].play_event(room, body=other, key="k")) == "key-reused"


async def test_repeats_in_flight_open_one_room_with_the_same_secrets(devices):
    body = {"game": "ice", "players": [{}, {}]}
    first, *repeats = await at_once(*(each.create_room(body=body, key="k") for each in devices * 2))
    assert repeats == [first] * 3
    assert len(await devices[0].list_rooms()) == 1


async def test_a_move_and_an_undo_at_one_version_never_both_count(devices):
    room = await devices[0].open([*ROLLED, spoken("hack a1")])
    move = devices[0].play_event(room, body={"version": 0, "event": spoken("hack a2")})
    outcomes = await at_once(move, devices[1].undo(room, body={"version": 0}))
    assert outcomes.count("stale-version") == 1
    assert len(await devices[1].events(room)) == (3 if outcomes[0] == "stale-version" else 5)


async def test_guests_who_want_one_seat_get_it_once_and_the_others_fill_up(devices):
    body = {"game": "ice", "players": [{}, *[{"remote": True}] * 3]}
    room = await devices[0].create_room(body=body)

    def join(device, **wish):
        return device.take_seat(room["id"], body={"invite": room["invite"], **wish})

    choosy = await at_once(*(join(device, seat=2) for device in devices * 2))
    assert choosy.count("seat-taken") == 3
    rest = await at_once(*(join(device) for device in devices * 2))
    assert rest.count("room-full") == 2
    assert sorted(each["seat"] for each in choosy + rest if isinstance(each, dict)) == [1, 2, 3]


async def test_everyone_who_plays_again_at_once_lands_in_one_room(devices):
    room = await devices[0].open(case("ice-classic-2-players"))
    answers = await at_once(*(device.play_again(room) for device in devices * 3))
    assert len({answer["id"] for answer in answers}) == 1
    assert len(await devices[1].list_rooms()) == 2


async def test_each_move_of_a_bot_counts_once_though_both_tables_think(devices):
    room = await devices[0].open(ROLLED, players=[{}, {"bot": "clever"}])
    await devices[0].play(room, "end")
    ends = await at_once(*(device.wait_for(room, turn=0, awaits="roll") for device in devices))
    assert ends[0]["version"] == ends[1]["version"]
    assert [event["do"] for event in await devices[1].events(room)].count("roll") == 2


async def test_a_move_in_a_room_that_was_just_deleted_saves_nothing(devices):
    room = await devices[0].open(STARTED)
    await devices[1].delete_room(room)
    assert await code_of(roll(devices[0], room)) == "no-room"
    assert await devices[0].table.store.read(room, 0) == []


async def test_a_move_that_cannot_be_saved_is_told_to_nobody(devices):
    host, store = devices[0], devices[0].table.store
    room = await host.open(ROLLED)
    async with aclosing(host.watch(room)) as watching:
        await anext(watching)
        store.full = True
        assert await code_of(host.play(room, "hack a1")) == "store-unavailable"
        store.full = False
        await host.play(room, "hack a2")
        assert (await anext(watching))["changes"][0]["steps"][0]["event"] == spoken("hack a2")


async def test_a_watcher_gets_every_version_in_order_and_then_the_deletion(devices):
    here, there = devices
    room = await here.open(ROLLED)
    async with aclosing(there.watch(room)) as watching:
        assert (await anext(watching))["you"] == {"host": True, "seats": [0, 1]}
        await here.play(room, "hack a1", "hack a2")
        there.table.hear(room, 2)
        assert [(await anext(watching))["version"] for _ in range(2)] == [1, 2]
        await here.delete_room(room)
        there.table.hear(room, None)
        assert await code_of(anext(watching)) == "no-room"
