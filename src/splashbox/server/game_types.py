"""The types that only the page needs: each game's events, rules and codes, and the denials."""

from collections.abc import Iterator
from typing import Any, Literal

from typing_extensions import TypedDict

from splashbox.core.game import Game
from splashbox.core.house_rules import Rule, RuleKind
from splashbox.core.refusals import NotInstalledCode, UnreadableCode
from splashbox.games import GAMES
from splashbox.table.denials import DenialCode

_RULE_TYPES: dict[RuleKind, object] = {
    "count": int,
    "number": float,
    "switch": bool,
    "list": list[str],
    "counts": list[int],
}


def page_types() -> dict[str, object]:
    """Each type by the name of its schema, such as `IceEvent` or `PondHintCode`."""
    named: dict[str, object] = {
        "DenialCode": DenialCode,
        "FaultCode": UnreadableCode,
        "NotInstalledCode": NotInstalledCode,
    }
    for game in GAMES.values():
        named.update(_types_of(game))
    return named


def _types_of(game: Game[Any]) -> Iterator[tuple[str, object]]:
    prefix = game.name.capitalize()
    rules = {key: _rule_type(rule) for key, rule in game.classic.declared().items()}
    yield f"{prefix}Rules", TypedDict(f"{prefix}Rules", rules)  # type: ignore[operator]
    yield f"{prefix}Preset", Literal[*game.presets]
    for field, declared in game.view.types._asdict().items():
        if declared is not None:
            yield prefix + field.title().replace("_", ""), declared


def _rule_type(rule: Rule) -> object:
    return Literal[*rule.choices] if rule.kind == "choice" else _RULE_TYPES[rule.kind]
