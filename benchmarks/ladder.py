"""The bots' ladder: each level against the one below it, and whether equal bots finish.

    python -m benchmarks.ladder ice
    python -m benchmarks.ladder pond --bots champion,clever --games 400
    python -m benchmarks.ladder ice --finishing
    python -m benchmarks.ladder ice --bots champion,clever --results ladder.jsonl

It prints Markdown, and exits with 1 if a target is missed.
"""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from benchmarks.ladder_games import timed_games
from benchmarks.matches import BOTS_HELP, GameName, match_of, run_command
from splashbox.core.game import Physics
from splashbox.core.parts.bots import LEVELS
from splashbox.games import game_named
from splashbox.lab.playing.match import Match
from splashbox.lab.statistics.estimates import Ratio
from splashbox.lab.statistics.tally import run

WITHIN_3_POINTS = 1100
WITHIN_5_POINTS = 400
"""Games enough for a 95% interval of this half-width, whatever the share of wins."""

FINISHING_GAMES = 100
MUST_FINISH = 0.99


class Rung(NamedTuple):
    """A match, and the share of it that the first bot should win."""

    bots: str
    target: float | None = None
    games: int = WITHIN_3_POINTS
    seed: int = 1


LADDERS = {
    "ice": (
        Rung("easy,random", 0.85),
        Rung("clever,easy", 0.65),
        Rung("clever,benchmarks.ice_yardsticks:Plain", 0.55),
        Rung("champion,clever", 0.67, 2000, seed=6700),  # No tuning may use this seed.
    ),
    "pond": (
        Rung("easy,random", 0.60),
        Rung("clever,easy", 0.70),
        Rung("champion,clever", 0.70, WITHIN_5_POINTS),
    ),
}


def climb(match: Match, games: int, target: float | None, results: Path | None) -> bool:
    """Print the row of one match. Returns whether the first bot met its target."""
    first, *others = match.entrants
    played = list(timed_games(match, games, results))
    wins = Ratio()
    for game in played:
        wins.add((game.win, game.finished))
    share, low, high = wins.share()
    turns = [milliseconds for game in played for milliseconds in game.milliseconds] or [0]
    unfinished = sum(not game.finished for game in played)
    met = target is None or share >= target
    _row(
        f"`{first.name}` against {', '.join(f'`{other.name}`' for other in others)}",
        f"{games:,}" + (f" ({unfinished} unfinished)" if unfinished else ""),
        f"{share:.1%} ({low:.1%} to {high:.1%})",
        "" if target is None else f"{target:.0%}{'' if met else ', missed'}",
        f"{sum(turns) / len(turns):.2f}, at most {max(turns):.0f}",
    )
    return met


def finish(match: Match, games: int, preset: str) -> bool:
    """Print how many games of a match finish. Returns whether enough do."""
    tally = run(match, games)
    finished = games - tally.unfinished
    met = finished >= MUST_FINISH * games
    _row(
        f"`{preset}`",
        ", ".join(f"`{entrant.name}`" for entrant in match.entrants),
        f"{finished:,} of {games:,}{'' if met else ', missed'}",
        f"{tally.turns():.0f}, at most {max(tally.lengths)}",
    )
    return met


def _row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def _heading(*cells: str) -> None:
    _row(*cells)
    _row(*["---"] * len(cells))


def main(
    game: GameName,
    bots: Annotated[str | None, typer.Option(help=f"One match alone. {BOTS_HELP}")] = None,
    games: Annotated[int | None, typer.Option(min=1, help="For each match.")] = None,
    preset: str | None = None,
    seed: Annotated[int | None, typer.Option(help="Instead of each match's own.")] = None,
    results: Annotated[
        Path | None, typer.Option(help="Keeps each game's result, so that a run can be resumed.")
    ] = None,
    physics: Physics = "exact",
    finishing: Annotated[
        bool, typer.Option("--finishing", help="Equal bots under every preset, instead.")
    ] = False,
) -> None:
    """Measure the bots of a game against their targets."""
    chosen = game_named(game)
    if finishing:
        _heading("preset", "bots", "finished", "median turns")
        met = [
            finish(
                match_of(game, equals, name, 1 if seed is None else seed, physics),
                games or FINISHING_GAMES,
                name,
            )
            for name in ([preset] if preset else chosen.presets)
            for equals in ([bots] if bots else [f"{level},{level}" for level in LEVELS])
        ]
    else:
        rungs = {rung.bots: rung for rung in LADDERS[chosen.name]}
        _heading("match", "games", "wins (95% interval)", "target", "ms of CPU a turn")
        met = [
            climb(
                match_of(game, rung.bots, preset, rung.seed if seed is None else seed, physics),
                games or rung.games,
                None if preset else rung.target,
                results,
            )
            for rung in ([rungs.get(bots, Rung(bots))] if bots else rungs.values())
        ]
    raise typer.Exit(not all(met))


if __name__ == "__main__":
    run_command(main)
