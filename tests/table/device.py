"""A table in memory, and devices that call its operations as a transport does."""

import asyncio
import json
from random import Random

import pytest

from splashbox import Refusal
from splashbox.table.operations import OPERATIONS, watch
from splashbox.table.settings import TableSettings
from splashbox.table.table import Table
from splashbox.table.tokens import Caller, fresh
from tests.server.moves import any_move, record_of, spoken
from tests.server.schema import check_answer
from tests.serving import TIMEOUT
from tests.table.in_memory import InlineRunner, MemoryStore


def new_table(store=None, runner=None, **settings):
    store = store or MemoryStore()
    settings = TableSettings(**{"bot_pause": 0, **settings})
    return Table(store, runner or InlineRunner(), settings, guests=store)


class Device:
    """Holds a household's key and more `keys`. Each operation is a method of the same name."""

    def __init__(self, table=None, token=None, keys=()):
        self.table, self.token, self.keys = table or new_table(), token or fresh(), list(keys)

    def __getattr__(self, name):
        async def ask(id=None, /, *, key=None, **arguments):
            caller = Caller.of(self.token, self.keys, key, f"{name} {id}")
            arguments |= {"id": id} if id else {}
            answer = await OPERATIONS[name](self.table, caller, **arguments)
            return check_answer(name, json.loads(json.dumps(answer)))

        return ask

    def at(self, table):
        return Device(table, self.token, self.keys)

    def watch(self, id, **arguments):
        return watch(self.table, Caller.of(self.token, self.keys), id=id, **arguments)

    async def open(self, record, **more):
        """The id of a room that continues a record, given as text or as its lines' objects."""
        return (await self.create_room(body={"record": record_of(record), **more}))["id"]

    async def join(self, host, id, **more):
        """Take a seat in the host's room, and keep its token."""
        invite = (await host.create_invite(id))["invite"]
        seated = await self.take_seat(id, body={"invite": invite, **more})
        self.keys.append(seated["token"])
        return seated["seat"]

    async def play(self, id, *moves):
        """Play events, or moves such as "hack a1". Gives the room after the last."""
        for move in moves:
            version = (await self.get_room(id))["version"]
            event = spoken(move) if isinstance(move, str) else move
            room = await self.play_event(id, body={"version": version, "event": event})
        return room

    async def play_out(self, id):
        room, rng = await self.get_room(id), Random(1)
        while not room["over"]:
            if room["players"][room["turn"]]["bot"]:
                await asyncio.sleep(0.001)
                room = await self.get_room(id)
            else:
                room = await self.play(id, any_move(room, rng))
        return room

    async def edit(self, *people):
        return await self.edit_household(body={"people": list(people)})

    async def solve(self, child, game="ice", **more):
        """Open a puzzle and follow the hints. Gives the room after the last."""
        room = await self.open_puzzle(body={"game": game, "child": child, **more})
        while not room["puzzle"]["verdict"]:
            room = await self.play(room["id"], (await self.get_hint(room["id"]))["event"])
        assert room["puzzle"]["verdict"] == "solved"
        return room

    async def take_back(self, id):
        return await self.undo(id, body={"version": (await self.get_room(id))["version"]})

    async def events(self, id):
        return [json.loads(line) for line in (await self.get_record(id)).splitlines()[1:]]

    async def wait_for(self, id, **values):
        """The room, once it has these values."""
        async with asyncio.timeout(TIMEOUT):
            while not (room := await self.get_room(id)).items() >= values.items():
                await asyncio.sleep(0.001)
        return room


async def refused(request):
    """The refusal that a request must end in."""
    with pytest.raises(Refusal) as raised:
        await request
    return raised.value


async def code_of(request):
    return (await refused(request)).code


async def at_once(*requests):
    """Each request's answer, or the code of its refusal."""
    outcomes = await asyncio.gather(*requests, return_exceptions=True)
    return [each.code if isinstance(each, Refusal) else each for each in outcomes]
