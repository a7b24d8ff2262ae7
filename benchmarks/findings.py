"""Remakes the tables and plots of docs/findings.md. The words around them are left alone.

Run: python -m benchmarks.findings [--jobs N] [ice|pond]
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.matches import match_of, run_command
from splashbox.games import GAMES, game_named
from splashbox.lab.playing.jobs import local_jobs
from splashbox.lab.playing.runner import Workers
from splashbox.lab.reports import plots
from splashbox.lab.reports.plots import Span
from splashbox.lab.reports.tables import brief
from splashbox.lab.statistics.estimates import Estimate
from splashbox.lab.statistics.tally import Tally, run

DOCS = Path(__file__).parents[1] / "docs"
SEED = 1
STALLED_AFTER = 3000
"""Events, which is several hours at a real table."""

CHILDREN, ADULTS, FOUR_CHILDREN = "easy,easy", "clever,clever", "easy,easy,easy,easy"
TABLES = {CHILDREN: 2000, FOUR_CHILDREN: 1000, ADULTS: 300}
"""Who sits at the table, and how many games they play of each preset."""
COLOURS = {CHILDREN: plots.SEA, FOUR_CHILDREN: plots.GREY, ADULTS: plots.CORAL}
SKILL_GAMES = 600

POACHER, TIRELESS = "benchmarks.findings_bots:Poacher", "benchmarks.findings_bots:Tireless"


class Findings:
    """Plays the matches of one game, and writes what they show into the page."""

    def __init__(self, game: str, workers: Workers) -> None:
        self.game = game_named(game)
        self._workers = workers
        self.equals = {
            (preset, bots): self.play(preset, bots, games)
            for preset in self.game.presets
            for bots, games in TABLES.items()
        }

    def play(self, preset: str, bots: str, games: int) -> Tally:
        """Tally one match."""
        match = match_of(self.game.name, bots, preset, SEED, "quick")
        match = replace(match, max_events=STALLED_AFTER)
        typer.echo(f"{self.game.name}, {preset}: {games} games of {bots}", err=True)
        return run(match, games, self._workers)

    def table(self, name: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        """Replace the table that follows a comment with this name."""
        lines = [headings, ["---"] * len(headings), *rows]
        text = "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
        mark = f"<!-- {self.game.name}-{name} -->\n"
        path = DOCS / "findings.md"
        page, found = re.subn(rf"{mark}(\|.*\n)*", mark + text, path.read_text(encoding="utf-8"))
        assert found == 1, f"the page needs one {mark}"
        path.write_bytes(page.encode())

    def plot(self, name: str, svg: str) -> None:
        """Replace one of the page's plots."""
        (DOCS / "images" / f"findings-{self.game.name}-{name}.svg").write_bytes(svg.encode())

    def presets(self) -> None:
        """Each preset's length, the first seat's wins, and how much skill counts."""
        seconds = self.game.statistics.turn_seconds
        rows, lengths = [], []
        for preset in self.game.presets:
            tallies = {bots: self.equals[preset, bots] for bots in TABLES}
            minutes = []
            for bots, tally in tallies.items():
                span = Estimate(*(tally.turns(share) * seconds / 60 for share in (0.5, 0.1, 0.9)))
                who = f"{tally.players} {bots.partition(',')[0]}"
                lengths.append(Span(f"{preset}, {who}", span, COLOURS[bots]))
                minutes.append(brief(span.value))
            starts = [_share(tallies[bots].wins("seats")[0]) for bots in (CHILDREN, FOUR_CHILDREN)]
            together = self.game.rules(preset).together
            skill = (
                "" if together else _share(self.play(preset, "clever,easy", SKILL_GAMES).wins()[0])
            )
            ties = _figure(tallies[FOUR_CHILDREN], "ties")
            rows.append([f"`{preset}`", ", ".join(minutes), ", ".join(starts), ties, skill])
        headings = [
            "preset",
            "minutes",
            "seat 0 wins",
            "shared wins of four",
            "`clever` beats `easy`",
        ]
        self.table("presets", headings, rows)
        axis = f"minutes, at {seconds:g} s a turn"
        self.plot("length", plots.spans(lengths, axis, shares=False, wide=True))

    def stalls(self, matches: Sequence[tuple[str, str, int]]) -> None:
        """Whether games end when somebody will not risk anything."""
        rows = []
        for preset, bots, games in matches:
            tally = self.play(preset, bots, games)
            names = " against ".join(bot.rpartition(":")[2].lower() for bot in bots.split(","))
            wins = _share(tally.wins()[0]) if len(set(bots.split(","))) > 1 else ""
            unfinished = f"{tally.unfinished} of {games}"
            rows.append([f"`{preset}`", names, unfinished, brief(tally.turns()), wins])
        self.table("stalls", ["preset", "match", "unfinished", "turns", "the first wins"], rows)


def ice(findings: Findings) -> None:
    """The page's part on Ice Fishing."""
    findings.presets()
    rivals = {"easy": 200, POACHER: 5}
    findings.stalls([("classic", f"{POACHER},{rival}", games) for rival, games in rivals.items()])


def pond(findings: Findings) -> None:
    """The page's part on Wobbly Pond."""
    findings.presets()
    findings.stalls([(preset, f"{TIRELESS},{TIRELESS}", 40) for preset in ("classic", "steady")])


def _share(estimate: Estimate) -> str:
    return f"{estimate.value:.0%}"


def _figure(tally: Tally, key: str) -> str:
    measure = next(measure for measure in tally.ratios if measure.key == key)
    estimate = tally.estimate(measure)
    return _share(estimate) if estimate else ""


def main(
    game: Annotated[str | None, typer.Argument(help="Only this game's part.")] = None,
    jobs: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Remake the tables and plots of docs/findings.md."""
    parts = {"ice": ice, "pond": pond}
    with local_jobs(jobs) as workers:
        for name in [game_named(game).name] if game else GAMES:
            parts[name](Findings(name, workers))


if __name__ == "__main__":
    run_command(main)
