"""What is known about one rule set, and how it was found."""

from dataclasses import dataclass
from math import inf, isfinite

from splashbox.core.events import Json
from splashbox.lab.playing.match import Match
from splashbox.lab.rule_sets import RuleSet
from splashbox.lab.statistics.comparison import Change
from splashbox.lab.statistics.estimates import Estimate
from splashbox.lab.statistics.fairness import fairness
from splashbox.lab.statistics.tally import COMEBACKS, TIES, TURNS, WITHIN, Tally

QUANTILES = {"p10": 0.1, "median": 0.5, "p90": 0.9}


@dataclass
class Study:
    """The tally of a match, or of people's records, which have no `match`."""

    rule_set: RuleSet
    tally: Tally
    chosen_turn_seconds: float | None = None
    match: Match | None = None
    within: float | None = None
    """The minutes within which a game should end, if that was asked."""
    seconds: float = 0.0
    """The wall time of the playing."""
    interrupted: bool = False

    def __post_init__(self) -> None:
        if self.within is not None:
            self.tally.count_within(round(self.within * 60 / self.turn_seconds, 9))

    @property
    def turn_seconds(self) -> float:
        """How long a turn is taken to last at a real table."""
        return self.chosen_turn_seconds or self.rule_set.game.statistics.turn_seconds

    @property
    def physics(self) -> str | None:
        """Which physics the bots played on, in a game that has any."""
        return self.match.physics if self.match and self.rule_set.game.simulated_verbs else None

    def minutes(self, share: float = 0.5) -> float:
        """The median length at a real table, or another quantile."""
        return self.tally.turns(share) * self.turn_seconds / 60

    def to_json(self) -> Json:
        """What `--json` prints."""
        tally = self.tally
        quantiles = QUANTILES.items()
        estimates = {measure: estimate_to_json(tally.estimate(measure)) for measure in tally.ratios}
        turns = {key: tally.turns(share) if tally.games else None for key, share in quantiles}
        minutes = {key: self.minutes(share) if tally.games else None for key, share in quantiles}
        return {
            "game": self.rule_set.game.name,
            "name": self.rule_set.name,
            "rules": self.rule_set.rules.to_json(),
            "physics": self.physics,
            "seed": self.match.seed if self.match else None,
            "games": tally.games,
            "unfinished": tally.unfinished,
            "stand_ins": tally.stand_ins,
            "fair": fairness(tally).fair,
            "interrupted": self.interrupted,
            "events": tally.events,
            "seconds": self.seconds,
            "turns": turns | {"mean": tally.ratios[TURNS].value if tally.games else None},
            "minutes": minutes | {"turn_seconds": self.turn_seconds},
            "bots": [
                {"name": name, **estimate_to_json(wins, "wins")}
                for name, wins in zip(self._names(), tally.wins("bots"), strict=True)
            ],
            "seats": [estimate_to_json(wins, "wins") for wins in tally.wins("seats")],
            "ties": estimates[TIES],
            "comebacks": estimates[COMEBACKS],
            "endings": {measure.key: estimates[measure] for measure in tally.measures("endings")},
            "figures": {measure.key: estimates[measure] for measure in tally.measures("figures")},
        } | ({} if self.within is None else {"within": estimates[WITHIN]})

    def _names(self) -> list[str]:
        if self.match:
            return [entrant.name for entrant in self.match.entrants]
        return [measure.key for measure in self.tally.measures("bots")]


def change_to_json(change: Change) -> Json:
    """One entry of the differences that `compare --json` prints."""
    return {
        "rule_set": change.rule_set,
        "topic": change.measure.topic,
        "key": change.measure.key,
        "before": change.before,
        "after": change.after,
        **estimate_to_json(change.by, "difference"),
        "p": change.p,
        "exceeds_chance": change.exceeds_chance,
    }


def estimate_to_json(estimate: Estimate | None, key: str = "value") -> Json:
    """A value under `key`, with `low` and `high`. What is not known is null."""
    numbers = zip((key, "low", "high"), estimate or (inf, inf, inf), strict=True)
    return {name: number if isfinite(number) else None for name, number in numbers}
