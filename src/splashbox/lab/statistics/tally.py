"""The statistics of many games under one set of rules, in memory that does not grow with them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from splashbox.core.game import Game
from splashbox.core.house_rules import HouseRules
from splashbox.lab.playing.match import Match
from splashbox.lab.playing.results import STAGES, Result
from splashbox.lab.playing.runner import THIS_PROCESS, Workers, play_rounds
from splashbox.lab.statistics.estimates import Estimate, Observation, Ratio, quantile

Topic = Literal["bots", "seats", "course", "endings", "figures"]
"""As the JSON names them. "figures" are the statistics that a game declares for itself."""

RARE = 0.1
"""A hardship is rare when it happens in no more than this share of the games."""


class Measure(NamedTuple):
    """Something that is estimated from many games."""

    topic: Topic
    key: str
    label: str
    is_share: bool = True
    is_hardship: bool = False
    limit: float = RARE
    """A hardship is too common when it happens in more than this share of the games."""


class Hardship(NamedTuple):
    """Something that spoils a game for a child, and the share of games in which it happens."""

    measure: Measure
    share: Estimate

    @property
    def weight(self) -> Estimate:
        """The share divided by its limit, so that above 1 it is too common."""
        return Estimate(*(share / self.measure.limit for share in self.share))


TURNS = Measure("course", "turns", "mean turns", is_share=False)
UNFINISHED = Measure("course", "unfinished", "a game is unfinished", is_hardship=True)
TIES = Measure("course", "ties", "ties")
COMEBACKS = Measure("course", "comebacks", "comebacks")
WITHIN = Measure("course", "within", "ends in time")
PACE = Measure("course", "turn_seconds", "seconds a turn", is_share=False)
FEW_TURNS = Measure("course", "few_turns", "somebody gets no second turn", is_hardship=True)
LOSES_ALONE = Measure("course", "loses_alone", "only one player loses", is_hardship=True)
ALL_LOSE = Measure("course", "all_lose", "everybody loses", is_hardship=True, limit=0.4)
"""The presets for playing together are designed to be lost in 20% to 40% of games."""


def wins_of(name: str) -> Measure:
    """A bot's or a person's share of the wins."""
    return Measure("bots", name, name)


class Tally:
    """Takes in results. `names` fixes the order of the players; others follow as they appear.

    A game that people left, or cut short at bedtime, counts toward neither length nor hardships.
    """

    def __init__(
        self,
        game: Game[Any],
        rules: HouseRules,
        players: int,
        names: Sequence[str] = (),
        *,
        are_people: bool = False,
    ) -> None:
        self.game, self.rules, self.players = game, rules, players
        self.are_people = are_people
        self.games = self.unfinished = self.cut_short = self.events = self.stand_ins = 0
        self._bots: dict[Measure, str] = {}
        self._lengths: Counter[int] = Counter()
        self._stopped_after: Counter[int] = Counter()
        self.durations: Counter[float] = Counter()
        """How many of the whole games that were timed took each number of seconds."""
        self.leads: list[Counter[int]] = [Counter() for _ in range(STAGES + 1)]
        """At each stage, how many sole winners had each lead."""
        self._most_turns: float | None = None
        statistics = game.statistics
        self.heat: list[Counter[int]] = [Counter() for _ in statistics.heat_maps]
        self._seats = [Measure("seats", str(seat), f"seat {seat}") for seat in range(players)]
        self._endings = [Measure("endings", *ending) for ending in statistics.endings.items()]
        self._own = [
            Measure("figures", s.key, s.label, s.is_share, s.is_hardship) for s in statistics.own
        ]
        measures = [*map(wins_of, names), *self._seats, TURNS, UNFINISHED, TIES, COMEBACKS]
        measures += [PACE, FEW_TURNS, LOSES_ALONE, ALL_LOSE]
        self.ratios = defaultdict(
            Ratio, {measure: Ratio() for measure in [*measures, *self._endings, *self._own]}
        )

    def count_within(self, turns: float) -> None:
        """Also count the games that end within so many turns."""
        self._most_turns = turns
        self.ratios[WITHIN] = Ratio()

    def add(self, result: Result) -> dict[Measure, Observation]:
        """Count a game, and tell what it added to each measure."""
        self.games += 1
        self.unfinished += not result.ending
        self.cut_short += result.is_cut_short
        self.events += result.events
        is_stopped = result.is_cut_short or (self.are_people and not result.ending)
        (self._stopped_after if is_stopped else self._lengths)[result.turns] += 1
        if result.ending and not is_stopped and any(result.seconds):
            self.durations[sum(result.seconds)] += 1
        for counts, lead in zip(self.leads, result.leads, strict=False):
            counts[lead] += 1
        for counts, spots in zip(self.heat, result.spots, strict=True):
            counts.update(spots)
        for name, seat in zip(result.names, result.seats, strict=True):
            self.stand_ins += seat.stand_ins
            if seat.bot and not seat.stand_ins:
                self._bots[wins_of(name)] = seat.bot
        observed = self._observe(result)
        if is_stopped:
            observed = {m: seen for m, seen in observed.items() if not _needs_whole_game(m)}
        for measure, observation in observed.items():
            self.ratios[measure].add(observation)
        return observed

    def _observe(self, result: Result) -> dict[Measure, Observation]:
        winners, counts = result.winners, result.counts
        finished = result.ending is not None
        rivals = finished and not self.rules.together
        observed: dict[Measure, Observation] = {
            TURNS: (result.turns, 1),
            UNFINISHED: (not finished, 1),
            TIES: (rivals and len(winners) > 1, rivals),
            COMEBACKS: (result.is_comeback, len(winners) == 1),
            FEW_TURNS: (finished and result.turns < 2 * self.players, finished),
        }
        if self.rules.together:
            observed[ALL_LOSE] = finished and not winners, finished
        if self.players > 2:
            observed[LOSES_ALONE] = rivals and len(winners) == self.players - 1, rivals
        if any(result.seconds):
            observed[PACE] = sum(result.seconds), len(result.seconds)
        if self._most_turns is not None:
            observed[WITHIN] = finished and result.turns <= self._most_turns, 1
        for seat, name in enumerate(result.names):
            observed[wins_of(name)] = observed[self._seats[seat]] = result.win(seat), finished
        for measure in self._endings:
            observed[measure] = result.ending == measure.key, finished
        for measure, own in zip(self._own, self.game.statistics.own, strict=True):
            observed[measure] = counts[own.counted], counts[own.per] if own.per else 1
        return observed

    def measures(self, topic: Topic) -> list[Measure]:
        """All that is measured on a topic."""
        return [measure for measure in self.ratios if measure.topic == topic]

    def equal_bots(self) -> list[list[Measure]]:
        """Each group of two or more players who are the same bot, and sat in every game."""
        groups = defaultdict(list)
        for measure, bot in self._bots.items():
            if self.ratios[measure].games == self.games:
                groups[bot].append(measure)
        return [group for group in groups.values() if len(group) > 1]

    def estimate(self, measure: Measure) -> Estimate | None:
        """A measure's value and 95% interval, unless no game has told anything about it."""
        ratio = self.ratios[measure]
        if not ratio.bottom:
            return None
        return ratio.share() if measure.is_share else ratio.mean()

    def wins(self, topic: Literal["bots", "seats"] = "bots") -> list[Estimate]:
        """Each bot's or seat's share of the finished games, with a shared win split."""
        return [self.ratios[measure].share() for measure in self.measures(topic)]

    def hardships(self) -> list[Hardship]:
        """Those that the games tell something about."""
        return [
            Hardship(measure, share)
            for measure in self.ratios
            if measure.is_hardship and (share := self.estimate(measure))
            if not (self.are_people and measure == UNFINISHED)
        ]

    def worst(self) -> Hardship | None:
        """The hardship with the greatest weight, if any happens."""
        seen = [hardship for hardship in self.hardships() if hardship.share.value]
        return max(seen, key=lambda hardship: hardship.weight, default=None)

    @property
    def whole(self) -> int:
        """How many games were played to the end that their rules set."""
        return self.games - self.unfinished - self.cut_short

    @property
    def lengths(self) -> Counter[int]:
        """How many games took each number of turns. Stopped games count only if all were."""
        return self._lengths or self._stopped_after

    def turns(self, share: float = 0.5) -> float:
        """The median length, or another quantile."""
        return quantile(self.lengths, share)


def _needs_whole_game(measure: Measure) -> bool:
    return measure in (TURNS, WITHIN) or (measure.is_hardship and measure != UNFINISHED)


def tally_for(match: Match) -> Tally:
    """An empty tally for a match's games."""
    return Tally(match.game, match.rules, len(match.entrants), match.names)


def run(match: Match, games: int, workers: Workers = THIS_PROCESS) -> Tally:
    """Play a match and tally it."""
    tally = tally_for(match)
    for rounds in play_rounds([match], games, workers):
        for (result,) in rounds:
            tally.add(result)
    return tally
