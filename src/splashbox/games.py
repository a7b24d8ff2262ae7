"""The one list of games."""

from typing import Any

from splashbox.core.game import Game
from splashbox.core.values import read_word
from splashbox.ice.game import IceFishing
from splashbox.ice.rules.overview import IceView
from splashbox.pond.game import WobblyPond
from splashbox.pond.rules.overview import PondView

__all__ = ["GAMES", "IceView", "PondView", "game_named"]

GAMES: dict[str, Game[Any]] = {game.name: game for game in (IceFishing(), WobblyPond())}


def game_named(name: object) -> Game[Any]:
    """The game with this name, in any letter case. Raises `Unreadable` for another."""
    return GAMES[read_word(name, "game", GAMES)]
