"""Bringing a household's key to another device, by a code that expires.

A link stays in a browser's history, so it carries such a code and not the key.
"""

import hashlib
import time

from splashbox.table.operations.operation import operation
from splashbox.table.refusals import TableRefusal
from splashbox.table.shapes.answers import PairingCode
from splashbox.table.shapes.requests import HouseholdKey, TypedCode
from splashbox.table.store import GuestStore, Pairing
from splashbox.table.table import Table
from splashbox.table.tokens import Caller, digest, fresh

_ONCE = "once-"
"""Begins a code that works only once."""


@operation("POST", "/api/pairings", status=201)
async def create_pairing(table: Table, caller: Caller, *, body: HouseholdKey) -> PairingCode:
    """A code for a link, which stands for this key until it expires."""
    seconds = table.settings.code_seconds
    code = await new_pairing_code(table.guest_store(), body["key"], seconds)
    return {"code": code, "expires_in": seconds}


@operation("POST", "/api/pairings/key")
async def redeem_pairing(table: Table, caller: Caller, *, body: TypedCode) -> HouseholdKey:
    """The key that a code stands for. Several devices may use a code that is shown to people."""
    code = body["code"]
    found = await table.guest_store().find_pairing(digest(code))
    if found is None:
        raise TableRefusal("wrong-code")
    if code.startswith(_ONCE):
        await table.guest_store().drop_pairing(found.digest)
    return {"key": _mask(bytes.fromhex(found.sealed_key), code).decode()}


async def new_pairing_code(
    guests: GuestStore, key: str, seconds: float, *, once: bool = False
) -> str:
    """Save a new code for a key. The store holds neither of them in a readable form."""
    code = (_ONCE if once else "") + fresh()
    sealed_key = _mask(key.encode(), code).hex()
    await guests.add_pairing(Pairing(digest(code), sealed_key, time.time() + seconds))
    return code


def _mask(content: bytes, code: str) -> bytes:
    """Encrypt or decrypt with a one-time pad. Each code is random, and is used for one key only."""
    pad = hashlib.shake_256(code.encode()).digest(len(content))
    return bytes(a ^ b for a, b in zip(content, pad, strict=True))
