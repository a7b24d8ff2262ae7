"""What is known about one rule set, and how it was found."""

from dataclasses import dataclass
from math import inf, isfinite
from typing import Literal

from splashbox.core.events import Json
from splashbox.lab.playing.match import Match
from splashbox.lab.rule_sets import RuleSet
from splashbox.lab.statistics.estimates import Estimate, quantile, wilson
from splashbox.lab.statistics.fairness import fairness
from splashbox.lab.statistics.luck import Luck
from splashbox.lab.statistics.tally import COMEBACKS, PACE, TIES, TURNS, WITHIN, Tally

QUANTILES = {"p10": 0.1, "median": 0.5, "p90": 0.9}

Kind = Literal["people", "people and robots", "robots", "tutorial", "puzzle"]


@dataclass(eq=False)
class Study:
    """The tally of a match, or of records, which have no `match`."""

    rule_set: RuleSet
    tally: Tally
    chosen_turn_seconds: float | None = None
    match: Match | None = None
    within: float | None = None
    """The minutes within which a game should end, if that was asked."""
    kind: Kind = "robots"
    letter: str = ""
    """Its short name in a comparison."""
    luck: Luck | None = None
    helped: int = 0
    """Among records whose help differs, the games in which somebody had help."""
    seconds: float = 0.0
    """The wall time of the playing."""
    interrupted: bool = False

    def __post_init__(self) -> None:
        if self.within is not None:
            self.tally.count_within(round(self.within * 60 / self.assumed_turn_seconds, 9))

    @property
    def is_scripted(self) -> bool:
        """Whether its dice were set beforehand, so that it says nothing about the rules."""
        return self.kind in ("tutorial", "puzzle")

    def is_like(self, other: "Study") -> bool:
        """Whether both are real play by the same rules, help aside, with as many players."""
        ours, theirs = ((s.rule_set.unhelped, s.tally.players) for s in (self, other))
        return ours == theirs and not self.is_scripted

    @property
    def physics(self) -> str | None:
        """Which physics the bots played on, in a game that has any."""
        return self.match.physics if self.match and self.rule_set.game.simulated_verbs else None

    @property
    def assumed_turn_seconds(self) -> float:
        """How long a turn is taken to last where nobody was timed."""
        return self.chosen_turn_seconds or self.rule_set.game.statistics.turn_seconds

    @property
    def turn_seconds(self) -> float:
        """How long a turn took, if any was timed, or else is taken to last."""
        pace = self.tally.estimate(PACE)
        return pace.value if pace else self.assumed_turn_seconds

    def minutes(self, share: float = 0.5) -> float:
        """The median length, or another quantile. Where games were timed, it is theirs."""
        if self.tally.durations:
            return quantile(self.tally.durations, share) / 60
        return self.tally.turns(share) * self.turn_seconds / 60

    def in_time(self) -> Estimate | None:
        """The share of games that end `within` the minutes. Where games were timed, theirs."""
        if self.within is None:
            return None
        if durations := self.tally.durations:
            soon = [games for seconds, games in durations.items() if seconds <= self.within * 60]
            return wilson(sum(soon), durations.total())
        return self.tally.estimate(WITHIN)

    def to_json(self) -> Json:
        """What `--json` prints."""
        tally = self.tally
        quantiles = QUANTILES.items()
        estimates = {measure: estimate_to_json(tally.estimate(measure)) for measure in tally.ratios}
        turns = {key: tally.turns(share) if tally.games else None for key, share in quantiles}
        minutes = {key: self.minutes(share) if tally.games else None for key, share in quantiles}
        luck = self.luck.child if self.luck and not tally.rules.together else None
        worst = tally.worst()
        return {
            "game": self.rule_set.game.name,
            "name": self.rule_set.name,
            "rules": self.rule_set.rules.to_json(),
            "players": tally.players,
            "kind": self.kind,
            "physics": self.physics,
            "seed": self.match.seed if self.match else None,
            "games": tally.games,
            "unfinished": tally.unfinished,
            "cut_short": tally.cut_short,
            "stand_ins": tally.stand_ins,
            "interrupted": self.interrupted,
            "events": tally.events,
            "seconds": self.seconds,
            "fair": fairness(tally).fair,
            "luck": estimate_to_json(luck),
            "worst": worst and {"key": worst.measure.key, **estimate_to_json(worst.share)},
            "turns": turns | {"mean": estimates[TURNS]["value"]},
            "minutes": minutes
            | {"turn_seconds": self.turn_seconds, "timed": tally.durations.total()},
            "bots": [
                {"name": name, **estimate_to_json(wins, "wins")}
                for name, wins in zip(self._names(), tally.wins("bots"), strict=True)
            ],
            "seats": [estimate_to_json(wins, "wins") for wins in tally.wins("seats")],
            "ties": estimates[TIES],
            "comebacks": estimates[COMEBACKS],
            "endings": {measure.key: estimates[measure] for measure in tally.measures("endings")},
            "figures": {measure.key: estimates[measure] for measure in tally.measures("figures")},
        } | ({} if self.within is None else {"within": estimate_to_json(self.in_time())})

    def _names(self) -> list[str]:
        if self.match:
            return [entrant.name for entrant in self.match.entrants]
        return [measure.key for measure in self.tally.measures("bots")]


def estimate_to_json(estimate: Estimate | None, key: str = "value") -> Json:
    """A value under `key`, with `low` and `high`. What is not known is null."""
    numbers = zip((key, "low", "high"), estimate or (inf, inf, inf), strict=True)
    return {name: number if isfinite(number) else None for name, number in numbers}
