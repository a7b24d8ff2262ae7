"""Bots named on the command line: a level, or someone's own as `mymodule:MyBot`.

Naming a bot here runs its module, so a name from a request must never reach `find_bot`.
"""

import importlib
import os
import sys
from collections.abc import Callable
from typing import Any

from splashbox.core.bots import LEVELS, Bot
from splashbox.core.game import Game
from splashbox.core.refusals import Unreadable, quote
from splashbox.core.values import read_word


def find_bot(game: Game[Any], name: str) -> Callable[[], Bot]:
    """What makes the bot with this name."""
    return import_bot(name) if ":" in name else game.bots[read_word(name, "bot", LEVELS)]


def import_bot(name: str) -> Callable[[], Bot]:
    """The class that `mymodule:MyBot` names. As with `python -m`, the current folder counts."""
    module, _, attribute = name.strip().partition(":")
    if not module or not attribute:
        raise Unreadable(f'your own bot is named like "mymodule:MyBot", not {quote(name)}')
    if (here := os.getcwd()) not in sys.path:  # noqa: PTH109 (sys.path holds strings)
        sys.path.append(here)
    try:
        maker: Callable[[], Bot] = getattr(importlib.import_module(module), attribute)
        bot = maker()
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise Unreadable(f"cannot make the bot {quote(name)}: {cause}") from error
    if not callable(getattr(bot, "choose", None)):
        raise Unreadable(f"the bot {quote(name)} has no method choose(position, rng)")
    return maker
