"""Finding the games that the same players have had, to suggest help for the weaker ones."""

from collections.abc import Mapping, Sequence
from typing import Any

from splashbox.core.house_rules import by_seat
from splashbox.core.parts import help
from splashbox.core.values import fold
from splashbox.games import game_named
from splashbox.table import log, wire
from splashbox.table.cards import SavedCard, household_cards
from splashbox.table.operations.operation import Operation
from splashbox.table.seats import read_seats
from splashbox.table.shapes.catalogue import SuggestedHelp
from splashbox.table.shapes.requests import PlannedGame
from splashbox.table.table import Table
from splashbox.table.tokens import Caller

_Identity = tuple[str | None, ...]


@Operation
async def suggest_help(table: Table, caller: Caller, *, body: PlannedGame) -> SuggestedHelp:
    """The help that evens these players, if their last three games were lopsided."""
    game = game_named(body["game"])
    rules = game.rules(body.get("preset"), body.get("rules"))
    seats = read_seats(body["players"], table.settings)
    players = [_identity(wire.player(seat)) for seat in seats]
    past: list[help.PastGame] = []
    for card in await household_cards(table.store, caller.tokens):
        is_contest = card["over"] and not card["together"] and not card["tutorial"]
        if is_contest and card["game"] == game.name and (order := _seats_then(card, players)):
            past.insert(0, await _past_game(table, card, order))
        if len(past) == help.LOPSIDED_GAMES:
            break
    counts = help.suggest_help(game.help, rules, past)
    return {"counts": None if counts is None else list(counts)}


def _identity(player: Mapping[str, Any]) -> _Identity:
    return fold(player["name"]), player["colour"], player["picture"], player["bot"]


def _seats_then(card: SavedCard, players: Sequence[_Identity]) -> list[int] | None:
    """Where each player sat in a game, if it was just these and they can be told apart."""
    then = [_identity(player) for player in card["players"]]
    if set(then) != set(players) or not len(then) == len(players) == len(set(players)):
        return None
    return [then.index(player) for player in players]


async def _past_game(table: Table, card: SavedCard, seats: Sequence[int]) -> help.PastGame:
    header = log.read_header((await table.entries(card["id"]))[0])
    given = by_seat(getattr(header.rules, header.game.help.rule), len(seats))
    return help.PastGame(
        winners=tuple(player for player, seat in enumerate(seats) if seat in card["winners"]),
        scores=tuple(card["scores"][seat] for seat in seats),
        help=tuple(given[seat] for seat in seats),
    )
