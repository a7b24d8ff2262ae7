"""The games on offer, and their house rules."""

import asyncio
from typing import Any

from splashbox.core.game import Game
from splashbox.core.house_rules import DEFAULT_PRESET, FEWEST_PLAYERS, MOST_PLAYERS, HouseRules
from splashbox.core.parts.bots import LEVELS
from splashbox.core.refusals import NotInstalled, unreadable
from splashbox.files.rule_files import (
    LARGEST_RULE_FILE,
    RuleFile,
    parse_rule_file,
    read_rules_name,
    rule_file_text,
)
from splashbox.files.text import decode, written_lines
from splashbox.games import GAMES, game_named
from splashbox.table.operations.operation import operation
from splashbox.table.shapes.answers import Catalogue, CheckedRules, GameEntry
from splashbox.table.shapes.requests import RulesToCheck
from splashbox.table.table import Table
from splashbox.table.tokens import Caller


@operation("GET", "/api/catalogue")
async def get_catalogue(table: Table, caller: Caller) -> Catalogue:
    """The games with their presets and house rules, and the bots."""
    settings = table.settings
    urls = list(settings.lan_urls())
    return {
        "games": [_entry(game, settings.offered) for game in GAMES.values()],
        "bots": [*LEVELS, *settings.own_bots],
        "lan_url": urls[0] if urls else None,
        "other_lan_urls": urls[1:],
        "longest_name": settings.max_name_length,
        "fewest_players": FEWEST_PLAYERS,
        "most_players": MOST_PLAYERS,
    }


@operation("POST", "/api/rules")
async def check_rules(table: Table, caller: Caller, *, body: RulesToCheck) -> CheckedRules:
    """Check house rules, and write them as a file. A refusal names its rule in `details.key`."""

    def check() -> CheckedRules:
        game = game_named(body["game"])
        rules = game.rules(body.get("preset"), body.get("rules"))
        players = body.get("players", FEWEST_PLAYERS)
        game.start(rules, players)
        return _checked(game, rules, read_rules_name(body.get("name") or ""), players)

    return await asyncio.to_thread(check)


@operation("POST", "/api/rules/file")
async def read_rules_file(
    table: Table, caller: Caller, *, body: bytes, game: str | None = None
) -> CheckedRules:
    """Read a house-rules file, which must be for `game` if that is given."""
    wanted = None if game is None else game_named(game)
    if all(
        line.lstrip().startswith("#") for _, line in written_lines(decode(body, LARGEST_RULE_FILE))
    ):
        raise unreadable("empty").at(line=1)
    file = await asyncio.to_thread(parse_rule_file, body, wanted)
    return await asyncio.to_thread(_checked, file.game, file.rules, file.name)


def _entry(game: Game[Any], offered: RuleFile | None) -> GameEntry:
    return {
        "name": game.name,
        "title": game.title,
        "undoable": game.undoable,
        "help_rule": game.help.rule,
        "tutorial_leads_to": game.tutorial.leads_to,
        "missing": _missing(game),
        "rules": [
            {
                "key": key,
                "kind": rule.kind,
                "meaning": rule.meaning,
                "low": rule.low,
                "high": rule.high,
                "choices": list(rule.choices),
            }
            for key, rule in game.classic.declared().items()
        ],
        "presets": {preset: game.rules(preset).to_json() for preset in game.presets},
        "default_preset": DEFAULT_PRESET,
        "featured_presets": list(game.featured_presets),
        "offered": offered.rules.to_json() if offered and offered.game is game else None,
        "offered_name": offered.name if offered and offered.game is game else None,
    }


def _missing(game: Game[Any]) -> str | None:
    try:
        game.check_installed()
    except NotInstalled as refusal:
        return refusal.code
    return None


def _checked(
    game: Game[Any], rules: HouseRules, name: str | None, players: int = FEWEST_PLAYERS
) -> CheckedRules:
    return {
        "game": game.name,
        "rules": rules.to_json(),
        "warnings": rules.warnings(players),
        "name": name,
        "file": rule_file_text(game, rules, name),
    }
