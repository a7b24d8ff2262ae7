"""Suggesting help from the games that the same players have had."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import permutations

from splashbox.core.house_rules import by_seat
from splashbox.core.parts import help
from splashbox.core.values import fold
from splashbox.games import game_named
from splashbox.table.household import saved
from splashbox.table.household.contents import Contents, lasting_id
from splashbox.table.operations.operation import operation
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms import log, wire
from splashbox.table.rooms.log import SavedSummary, household_summaries
from splashbox.table.rooms.seats import read_seats
from splashbox.table.shapes.answers import SuggestedHelp
from splashbox.table.shapes.requests import PlannedGame
from splashbox.table.shapes.rooms import Player
from splashbox.table.table import Table
from splashbox.table.tokens import Caller


@operation("POST", "/api/help")
async def suggest_help(table: Table, caller: Caller, *, body: PlannedGame) -> SuggestedHelp:
    """The help that evens these players, if their last three games were lopsided."""
    game = game_named(body["game"])
    rules = game.rules(body.get("preset"), body.get("rules"))
    players = [wire.player(seat) for seat in read_seats(body["players"], table.settings)]
    household, _ = await saved.load(table.store, caller.token)
    people = filter(None, (household.person(player["id"]) for player in players))
    declined_at = max(
        (each.get("help_declined", {}).get(game.name, 0) for each in people), default=0
    )
    past: list[help.PastGame] = []
    for summary in await household_summaries(table.store, caller.tokens):
        if len(past) == help.LOPSIDED_GAMES or summary["changed_at"] < declined_at:
            break
        is_contest = summary["over"] and not summary["together"] and not summary["tutorial"]
        order = is_contest and _seats_then(household, players, summary["players"])
        if order and summary["game"] == game.name:
            with suppress(TableRefusal):  # A damaged game is passed over.
                past.insert(0, await _past_game(table, summary, order))
    bots = [seat for seat, player in enumerate(players) if player["bot"]]
    counts = help.suggest_help(game.help, rules, past, bots)
    return {"counts": None if counts is None else list(counts)}


def _seats_then(
    household: Contents, players: Sequence[Player], earlier: Sequence[Player]
) -> tuple[int, ...] | None:
    """Each player's seat in an earlier game. None if others played, or two cannot be told apart."""
    if len(players) != len(earlier):
        return None
    orders = [
        order
        for order in permutations(range(len(earlier)))
        if all(
            _is_same(household, now, earlier[seat])
            for now, seat in zip(players, order, strict=True)
        )
    ]
    return orders[0] if len(orders) == 1 else None


def _is_same(household: Contents, now: Player, then: Player) -> bool:
    """Players are known by their id, or else by their name, or else by their picture and colour."""
    if now["id"] and then["id"]:
        return lasting_id(household.people, now["id"]) == lasting_id(household.people, then["id"])
    if now["bot"] != then["bot"]:
        return False
    if now["remote"] and then["remote"] and not (now["id"] or now["name"]):
        return True  # The guest has not joined yet, and chooses her own name and picture.
    if now["name"] and then["name"]:
        return fold(now["name"]) == fold(then["name"])
    return (now["picture"], now["colour"]) == (then["picture"], then["colour"])


async def _past_game(table: Table, summary: SavedSummary, seats: Sequence[int]) -> help.PastGame:
    setup = log.read_setup((await table.entries(summary["id"]))[0])
    given = by_seat(getattr(setup.rules, setup.game.help.rule), len(seats))
    return help.PastGame(
        winners=tuple(player for player, seat in enumerate(seats) if seat in summary["winners"]),
        scores=tuple(summary["scores"][seat] for seat in seats),
        help=tuple(given[seat] for seat in seats),
    )
