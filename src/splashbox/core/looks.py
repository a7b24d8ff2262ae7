"""Who was who in a record: the header's `seats`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from splashbox.core.refusals import Unreadable
from splashbox.core.values import read_list, read_object

SLUG = "[a-z0-9-]{1,24}"
"""How a colour or a picture is named."""
_LONGEST_BOT = 200


class Look(NamedTuple):
    """What tells a player apart at the table, other than a name."""

    colour: str | None = None
    picture: str | None = None
    bot: str | None = None


def who_is_who(names: Sequence[str], looks: Sequence[Look]) -> list[str]:
    """What to call each player: their name, or else their picture. A look tells twins apart."""
    seats = list(zip(names, looks or [Look()] * len(names), strict=True))
    plain = [name.strip() or (look.picture or "").title() for name, look in seats]
    called = []
    for name, (typed, look) in zip(plain, seats, strict=True):
        marks = [mark for mark in (look.colour, typed.strip() and look.picture) if mark]
        called.append(
            f"{name} ({' '.join(marks)})".strip() if marks and plain.count(name) > 1 else name
        )
    return called


def write_looks(looks: Sequence[Look]) -> list[dict[str, str]]:
    """The header's `seats`."""
    return [{key: value for key, value in look._asdict().items() if value} for look in looks]


def read_looks(value: object, players: int) -> tuple[Look, ...]:
    """The looks in a header's `seats`, or none if it makes no sense."""
    try:
        return tuple(map(_read_look, read_list(value, "seats", players, players)))
    except Unreadable:
        return ()


def _read_look(value: object) -> Look:
    seat = read_object(value, "a seat")
    return Look(
        _read_name(seat.get("colour"), SLUG),
        _read_name(seat.get("picture"), SLUG),
        _read_name(seat.get("bot"), f"[^\0-\x1f\ud800-\udfff]{{1,{_LONGEST_BOT}}}"),
    )


def _read_name(value: object, pattern: str) -> str | None:
    if value is None or (isinstance(value, str) and re.fullmatch(pattern, value)):
        return value
    raise Unreadable("this is no name")
