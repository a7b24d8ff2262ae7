"""Help for the weaker players: how much evens out the games that they have had."""

from collections.abc import Callable, Collection, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from splashbox.core.house_rules import HouseRules, by_seat
from splashbox.core.refusals import Refusal

LOPSIDED_GAMES = 3


class Help(NamedTuple):
    """The way in which a game helps a player."""

    rule: str
    """The key of the house rule that holds each seat's count."""
    per_point: float
    """How much help makes up for one point of score. Negative where a low score is good."""
    most: Callable[[Any], int]
    """The most that is worth suggesting under some house rules."""


class PastGame(NamedTuple):
    """A finished game. Players are numbered as they sit now, wherever they sat then."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    help: tuple[int, ...]


def with_help(help: Help, rules: HouseRules, wanted: Sequence[int | None]) -> HouseRules:
    """The rules with each seat's own count, cut down to what they allow. None keeps the rules'."""
    if all(count is None for count in wanted):
        return rules
    given = by_seat(getattr(rules, help.rule), len(wanted))
    counts = [count if own is None else 0 for count, own in zip(given, wanted, strict=True)]
    most = int(rules.declared()[help.rule].high or 0)
    for seat, own in enumerate(wanted):
        counts[seat] = counts[seat] if own is None else min(own, most)
        while (
            own and counts[seat] and not _can_start(rules.changed({help.rule: counts}), len(wanted))
        ):
            counts[seat] -= 1
    return rules.changed({help.rule: counts if any(counts) else []})


def _can_start(rules: HouseRules, players: int) -> bool:
    try:
        rules.check(players)
    except Refusal:
        return False
    return True


def suggest_help(
    help: Help, rules: HouseRules, past: Sequence[PastGame], bots: Collection[int] = ()
) -> tuple[int, ...] | None:
    """A count for each player, if one of them alone won the last three games, latest last.

    The players in `bots` get no help.
    """
    games = past[-LOPSIDED_GAMES:]
    if rules.together or len(games) < LOPSIDED_GAMES:
        return None
    if len({game.winners for game in games}) > 1 or len(games[0].winners) > 1:
        return None
    strengths = [
        fmean(game.scores[player] * help.per_point - game.help[player] for game in games)
        for player in range(len(games[0].scores))
    ]
    counts = tuple(
        0 if player in bots else min(round(max(strengths) - own), help.most(rules))
        for player, own in enumerate(strengths)
    )
    return None if counts == games[-1].help else counts
