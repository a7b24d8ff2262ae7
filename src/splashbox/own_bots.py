"""Bots named in words: a level, or someone's own as `mymodule:MyBot` or `mymodule:MyBot(depth=2)`.

Naming a bot here runs its module, so a name from a request must never reach `find_bot`.
"""

import ast
import importlib
import os
import re
import sys
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from splashbox.core.game import Game
from splashbox.core.parts.bots import LEVELS, Bot
from splashbox.core.refusals import Unreadable, quote
from splashbox.core.values import fold, read_word

_TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|.""", re.DOTALL)


def split_bots(names: str) -> list[str]:
    """The names in a list with commas. A comma inside a bot's arguments separates nothing."""
    parts, depth = [""], 0
    for token in _TOKEN.findall(names):
        depth += (token == "(") - (token == ")")
        if token == "," and not depth:
            parts.append("")
        else:
            parts[-1] += token
    return [part.strip() if ":" in part else fold(part) for part in parts]


def find_bot(game: Game[Any], name: str) -> Callable[[], Bot]:
    """What makes the bot with this name."""
    return import_bot(name) if ":" in name else game.bots[read_word(name, "bot", LEVELS)]


def import_bot(name: str) -> Callable[[], Bot]:
    """What makes the bot `mymodule:MyBot`. As with `python -m`, the current folder counts."""
    module, _, call = name.strip().partition(":")
    attribute, bracket, arguments = call.partition("(")
    if not module or not attribute:
        raise Unreadable(f'your own bot is named like "mymodule:MyBot", not {quote(name)}')
    values, keywords = _read_arguments(name, arguments) if bracket else ([], {})
    if (here := os.getcwd()) not in sys.path:  # noqa: PTH109 (sys.path holds strings)
        sys.path.append(here)
    try:
        maker = _Maker(getattr(importlib.import_module(module), attribute), values, keywords)
        bot = maker()
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise Unreadable(f"cannot make the bot {quote(name)}: {cause}") from error
    if not callable(getattr(bot, "choose", None)):
        raise Unreadable(f"the bot {quote(name)} has no method choose(position, rng)")
    return maker


@dataclass(frozen=True, eq=False)
class _Maker:
    """Each bot gets its own copy of the arguments, so no game can leave a trace in the next."""

    make: Callable[..., Bot]
    values: list[Any]
    keywords: dict[str, Any]

    def __call__(self) -> Bot:
        return self.make(*deepcopy(self.values), **deepcopy(self.keywords))


def _read_arguments(name: str, arguments: str) -> tuple[list[Any], dict[str, Any]]:
    """The literals in what follows the opening bracket. Nothing is evaluated."""
    try:
        match ast.parse(f"bot({arguments}", mode="eval").body:
            case ast.Call(ast.Name(), values, keywords):
                named = {word.arg: ast.literal_eval(word.value) for word in keywords if word.arg}
                if len(named) == len(keywords):
                    return list(map(ast.literal_eval, values)), named
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    raise Unreadable(
        f"the arguments of {quote(name)} must be plain values, each given once, "
        'as in mymodule:MyBot(depth=2, style="bold")'
    )
