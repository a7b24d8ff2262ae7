"""Ways of playing that might stall a game. The built-in bots lose patience; these never do."""

from collections.abc import Mapping
from random import Random
from typing import Any

from splashbox import Event, make_bot
from splashbox.ice.bots.simple import options
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import fresh_holes
from splashbox.pond.rules.position import PondPosition


class Poacher:
    """`clever` on the ice, but it never hacks: it only fishes in the holes of others."""

    def __init__(self) -> None:
        self._clever = make_bot("ice", "clever")

    def choose(self, position: IcePosition, rng: Random) -> Event | Mapping[str, Any]:
        event = self._clever.choose(position, rng)
        if event not in options(position, "hack"):
            return event
        # The last legal event is a change of weather that is due, or else the end of the turn.
        return (options(position, "fish", fresh_holes(position)) or position.legal())[-1]


class Tireless:
    """`clever` at the pond, but it takes full care however long the disc has stayed dry."""

    def __init__(self) -> None:
        self._clever = make_bot("pond", "clever")

    def choose(self, position: PondPosition, rng: Random) -> Event | Mapping[str, Any]:
        just_splashed = position.stock._replace(splashed_at=position.turns - 1)
        return self._clever.choose(position._replace(stock=just_splashed), rng)
