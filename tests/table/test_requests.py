"""Every transport gets the same checks, and the table needs no compiled library for them."""

import subprocess
import sys
from typing import get_args

import pytest

from splashbox.table.operations import OPERATIONS, operation_at
from splashbox.table.refusals import TABLE_REFUSALS, TableRefusalCode
from tests.server.moves import ROLLED
from tests.table.device import Device, code_of, refused

WITHOUT_LIBRARIES = """
import asyncio, importlib, pkgutil, sys

for name in "sqlalchemy starlette pydantic pydantic_core multiprocessing numpy mujoco".split():
    sys.modules[name] = None
import splashbox.table

for module in pkgutil.walk_packages(splashbox.table.__path__, "splashbox.table."):
    importlib.import_module(module.name)
from splashbox.table import operations, settings, table, tokens
from tests.table.in_memory import InlineRunner, MemoryStore

async def main():
    ours = table.Table(
        MemoryStore(), InlineRunner(), settings.TableSettings(bot_pause=0)
    )
    players = [{"bot": level} for level in ("random", "easy", "clever")]
    body = {"game": "ice", "players": players, "rules": {"rounds": 2}}
    room = await operations.OPERATIONS["create_room"](ours, tokens.Caller(), body=body)
    async for room in operations.watch(ours, tokens.Caller(), id=room["id"]):
        if room["over"]:
            return print(room["ending"])

asyncio.run(main())
"""
NEW = {"game": "ice", "players": [{}, {}]}


def test_three_robots_play_a_game_with_nothing_but_the_standard_library():
    result = subprocess.run(
        [sys.executable, "-c", WITHOUT_LIBRARIES], capture_output=True, text=True
    )
    assert (result.stdout, result.stderr) == ("last-round\n", "")


def test_every_operation_has_a_route_of_its_own_and_every_refusal_a_sentence():
    for operation in OPERATIONS.values():
        assert operation_at(operation.method, operation.path) is operation
    assert set(get_args(TableRefusalCode)) == set(TABLE_REFUSALS)


@pytest.mark.parametrize(
    ("body", "key", "cause"),
    [
        ([], "body", "must be an object"),
        (NEW | {"playres": []}, "playres", 'did you mean "players"'),
        (NEW | {"players": {}}, "players", "must be a list"),
        (NEW | {"players": [{}, None]}, "players", "must be an object"),
        (NEW | {"players": [{}, {"remote": 1}]}, "remote", "true or false"),
        (NEW | {"players": [{}, {"colour": "red\n"}]}, "colour", "1 to 24 of"),
        (NEW | {"players": [{}, {"token": "mine"}]}, "token", "unknown key"),
        (NEW | {"switches": ["a"] * 9}, "switches", "0 to 8 entries"),
        (NEW | {"game": None}, "game", "must be text"),
        (NEW | {"rules": []}, "rules", "must be an object"),
    ],
)
async def test_a_body_of_the_wrong_shape_is_refused_with_its_key(body, key, cause):
    refusal = await refused(Device().create_room(body=body))
    assert (refusal.code, refusal.details["key"]) == ("unreadable", key)
    assert cause in refusal.reason


async def test_parameters_are_checked_and_nothing_is_converted():
    host = Device()
    room = await host.open(ROLLED)
    for request in (
        host.get_room(room, since="0"),
        host.get_room(room, until=0),
        host.get_room(),
        host.undo(room),
        host.undo(room, body={}),
        host.undo(room, body={"version": False}),
        host.undo(room, body={"version": 0.0}),
        host.check_record(body="not bytes"),
        anext(host.watch(room, since="0")),
        Device(host.table, keys=["k"] * 65).list_rooms(),
    ):
        assert await code_of(request) == "unreadable"


async def test_a_table_for_one_device_has_no_invites():
    host = Device()
    host.table.guests = None
    assert await code_of(host.create_invite(await host.open(ROLLED))) == "not-found"
    assert len(await host.list_rooms()) == 1
