"""How much of a game is luck: side matches between a young child's bot and a careful adult's."""

from typing import NamedTuple

from splashbox.lab.playing.match import Match, named_entrants
from splashbox.lab.rule_sets import RuleSet
from splashbox.lab.statistics.estimates import Estimate
from splashbox.lab.statistics.tally import Tally

CHILD, ADULT = "easy", "clever"
_MAX_EVENTS = 3000


class Luck(NamedTuple):
    """How often the child's bot wins among adults. Together, each kind plays on its own."""

    child: Estimate
    adult: Estimate
    games: int


def side_matches(rule_set: RuleSet, players: int, seed: int) -> list[Match]:
    """The matches that measure luck, with as many players and with no help."""
    game, rules = rule_set.game, rule_set.unhelped
    tables = [[CHILD] + [ADULT] * (players - 1)]
    if rules.together:
        tables = [[CHILD] * players, [ADULT] * players]
    return [
        Match(game, rules, named_entrants(game, bots), seed, "quick", _MAX_EVENTS)
        for bots in tables
    ]


def luck_in(tallies: list[Tally]) -> Luck | None:
    """What the side matches of one rule set show, if their games finish."""
    if any(tally.unfinished == tally.games for tally in tallies):
        return None
    return Luck(tallies[0].wins()[0], tallies[-1].wins()[-1], tallies[0].games)
