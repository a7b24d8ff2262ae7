"""Whether the replay viewer's win chances come true in games between bots.

    python -m benchmarks.calibration ice
    python -m benchmarks.calibration pond --bots easy,easy --games 300

Each seat's chance, in every position before the end, goes into one of ten bands. The chances are
calibrated if those that are given 70% win 70%. The positions of one game share its outcome, so the
intervals count games, not positions.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated

import typer

from benchmarks.matches import BOTS_HELP, GameName, match_of, run_command
from splashbox.core.game import Physics
from splashbox.files.records import parse_record
from splashbox.lab.playing.match import Match
from splashbox.lab.statistics.estimates import Ratio

BANDS = 10

Forecast = tuple[float, float]
"""The chance that a seat was given, and the share of the win that it got."""


class Calibration:
    """Takes in the forecasts of one game at a time."""

    def __init__(self) -> None:
        self.said = [0.0] * BANDS
        """The sum of the chances in each band."""
        self.won = [Ratio() for _ in range(BANDS)]
        self.games = self.forecasts = 0
        self._squared_misses = 0.0

    def add(self, forecasts: Iterable[Forecast]) -> None:
        """Count a game."""
        shares: list[list[float]] = [[] for _ in range(BANDS)]
        for chance, share in forecasts:
            band = min(int(chance * BANDS), BANDS - 1)
            self.said[band] += chance
            shares[band].append(share)
            self.forecasts += 1
            self._squared_misses += (chance - share) ** 2
        for ratio, in_band in zip(self.won, shares, strict=True):
            ratio.add((sum(in_band), len(in_band)))
        self.games += 1

    @property
    def gap(self) -> float:
        """The mean distance between a forecast's band and what came true in it."""
        bands = zip(self.said, self.won, strict=True)
        return sum(abs(said - won.top) for said, won in bands) / self.forecasts

    @property
    def brier(self) -> float:
        """The mean squared miss of a forecast."""
        return self._squared_misses / self.forecasts


def forecasts_in(match: Match, games: int) -> Iterator[list[Forecast]]:
    """The forecasts of each game that finishes."""
    recorded = replace(match, keeps_records=True)
    win_chances = match.game.coach.win_chances
    for result in map(recorded.play, range(games)):
        if result.ending and result.record:
            yield [
                (chance, result.win(seat))
                for position in parse_record(result.record).positions()
                if position.awaits
                for seat, chance in enumerate(win_chances(position))
            ]


def main(
    game: GameName,
    bots: Annotated[str, typer.Option(help=BOTS_HELP)] = "clever,clever",
    games: Annotated[int, typer.Option(min=1)] = 1000,
    preset: str | None = None,
    seed: int = 1,
    physics: Physics = "exact",
) -> None:
    """Set a game's win chances beside the outcomes of bots' games."""
    match = match_of(game, bots, preset, seed, physics)
    calibration = Calibration()
    for forecasts in forecasts_in(match, games):
        calibration.add(forecasts)
    if not calibration.games:
        raise SystemExit("no game finished")

    print("| band | forecasts | mean chance | won (95% interval) |\n| --- | --- | --- | --- |")
    for band, (said, won) in enumerate(zip(calibration.said, calibration.won, strict=True)):
        if won.bottom:
            share, low, high = won.mean()
            print(
                f"| {band / BANDS:.0%} to {(band + 1) / BANDS:.0%} | {won.bottom:,.0f} "
                f"| {said / won.bottom:.1%} | {share:.1%} ({low:.1%} to {min(high, 1):.1%}) |"
            )
    even = 0.5 if match.rules.together else 1 / len(match.entrants)
    print(
        f"\n{calibration.games:,} finished games. Mean gap {100 * calibration.gap:.1f} points. "
        f"Brier score {calibration.brier:.3f}; even chances would score about "
        f"{even * (1 - even):.3f}."
    )


if __name__ == "__main__":
    run_command(main)
