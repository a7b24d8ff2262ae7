"""What both games' presets are checked with: targets, and the table of which help evens whom."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from benchmarks.matches import match_of
from splashbox.core.game import Physics
from splashbox.lab.rule_sets import RuleSet
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import WITHIN, Tally, run, tally_for


class Check(NamedTuple):
    """A figure of some games, and the range in which it should lie."""

    preset: str
    tally: Tally
    label: str
    value: float
    low: float
    high: float


def easy_games(
    game: str, preset: str, players: int, games: int, physics: Physics, within: int = 15
) -> Tally:
    """Games of `easy` bots, which should end `within` so many minutes.

    Each number of players has seeds of its own.
    """
    match = match_of(game, ",".join(["easy"] * players), preset, 14 + players, physics)
    study = Study(RuleSet(preset, match.game, match.rules), tally_for(match), within=within)
    for number in range(games):
        study.tally.add(match.play(number))
    return study.tally


def percent_within(tally: Tally) -> float:
    """How many of some `easy_games` end in time."""
    return 100 * tally.ratios[WITHIN].value


def quick_checks(tally: Tally, least_minutes: int) -> Iterable[Check]:
    """The targets of the preset `quick`, for four players."""
    median = tally.turns() * tally.game.statistics.turn_seconds / 60
    yield Check("quick", tally, "% within 15 minutes", percent_within(tally), 99, 100)
    yield Check("quick", tally, "median minutes", median, least_minutes, 15)
    for seat, (share, _, _) in enumerate(tally.wins("seats")):
        yield Check("quick", tally, f"% won by seat {seat}", 100 * share, 22, 28)


def together_check(tally: Tally, label: str = "% won") -> Check:
    """The target of the preset `together`."""
    return Check("together", tally, label, 100 * tally.wins("seats")[0][0], 60, 80)


def report(checks: Iterable[Check]) -> None:
    """Print the checks as Markdown, and exit with an error if one is missed."""
    print("| preset | players | games | figure | value | target |\n" + "| --- " * 6 + "|")
    missed = 0
    for preset, tally, label, value, low, high in checks:
        met = low <= value <= high
        missed += not met
        print(
            f"| `{preset}` | {tally.players} | {tally.games:,} | {label} | {value:.1f} "
            f"| {low:g} to {high:g}{'' if met else ', missed'} |",
            flush=True,
        )
    if missed:
        raise SystemExit(f"{missed} targets are missed")


def print_help_table(
    game: str, presets: Iterable[str], pairs: Iterable[str], games: int, physics: Physics
) -> None:
    """For each pair, such as "easy,clever", the first bot's wins by its help, up to a half."""
    print("| preset | weaker | stronger | wins with help of 0, 1, 2… | evens them |")
    print("| --- " * 5 + "|")
    for preset in presets:
        for pair in pairs:
            match = match_of(game, pair, preset, 14, physics)
            help, shares = match.game.help, list[float]()
            while len(shares) <= help.most(match.rules) and max(shares, default=0) < 0.5:
                rules = match.rules.changed({help.rule: [len(shares)]})
                shares.append(run(replace(match, rules=rules), games).wins()[0][0])
            best = min(range(len(shares)), key=lambda count: abs(shares[count] - 0.5))
            names = " | ".join(f"`{name}`" for name in (preset, *match.names))
            wins = ", ".join(f"{share:.0%}" for share in shares)
            print(f"| {names} | {wins} | {best if shares[best] > 0.45 else 'none'} |", flush=True)
