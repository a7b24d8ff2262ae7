"""The games on offer, and their house rules."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request

from splashbox.core.bots import LEVELS
from splashbox.core.game import Game
from splashbox.core.house_rules import FEWEST_PLAYERS, HouseRules
from splashbox.core.rule_files import LARGEST_RULE_FILE, RuleFile, rule_file_text
from splashbox.files import parse_rule_file
from splashbox.games import GAMES, game_named
from splashbox.server.answers import documented
from splashbox.server.bodies import UPLOAD, StrictRoute, read_body
from splashbox.server.context import Asking
from splashbox.server.shapes import Catalogue, CheckedRules, GameEntry, RuleEntry, RulesToCheck

router = APIRouter(route_class=StrictRoute, tags=["games"])


@router.get("/api/catalogue", **documented(200, Catalogue))
async def get_catalogue(context: Asking) -> Catalogue:
    """The games with their presets and house rules, and the bots."""
    settings = context.settings
    return Catalogue(
        games=[_entry(game, settings.offered) for game in GAMES.values()],
        bots=[*LEVELS, *settings.own_bots],
        lan_url=settings.lan_url,
        longest_name=settings.max_name_length,
    )


def _entry(game: Game[Any], offered: RuleFile | None) -> GameEntry:
    return GameEntry(
        name=game.name,
        title=game.title,
        undoable=game.undoable,
        help_rule=game.help.rule if hasattr(game, "help") else "",
        rules=[
            RuleEntry(
                key=key,
                kind=rule.kind,
                meaning=rule.meaning,
                low=rule.low,
                high=rule.high,
                choices=list(rule.choices),
            )
            for key, rule in game.classic.declared().items()
        ],
        presets={preset: game.rules(preset).to_json() for preset in game.presets},
        offered=offered.rules.to_json() if offered and offered.game is game else None,
    )


@router.post("/api/rules", **documented(200, CheckedRules))
def check_rules(body: RulesToCheck) -> CheckedRules:
    """Check house rules, and write them as a file. A refusal names its rule in `details.key`."""
    game = game_named(body["game"])
    rules = game.rules(body.get("preset"), body.get("rules"))
    game.start(rules, body.get("players", FEWEST_PLAYERS))
    return _checked(game, rules)


@router.post("/api/rules/file", openapi_extra=UPLOAD, **documented(200, CheckedRules))
async def read_rules_file(request: Request, game: str | None = None) -> CheckedRules:
    """Read a house-rules file, which must be for `game` if that is given."""
    content = await read_body(request.receive, LARGEST_RULE_FILE)
    wanted = None if game is None else game_named(game)
    return await asyncio.to_thread(lambda: _checked(*parse_rule_file(content, wanted)))


def _checked(game: Game[Any], rules: HouseRules) -> CheckedRules:
    return CheckedRules(
        game=game.name,
        rules=rules.to_json(),
        warnings=rules.warnings(),
        file=rule_file_text(game, rules),
    )
