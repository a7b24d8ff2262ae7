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
from splashbox.core.game import Physics
from splashbox.games import GAMES, game_named
from splashbox.lab import plots
from splashbox.lab.estimates import Estimate
from splashbox.lab.jobs import local_jobs
from splashbox.lab.plots import Span
from splashbox.lab.runner import Workers, run
from splashbox.lab.tables import amount, brief
from splashbox.lab.tally import Tally

DOCS = Path(__file__).parents[1] / "docs"
SEED = 1
STALLED_AFTER = 3000
"""Events, which is several hours at a real table."""

CHILDREN, ADULTS, FOUR_CHILDREN = "easy,easy", "clever,clever", "easy,easy,easy,easy"
TABLES = {CHILDREN: 3000, FOUR_CHILDREN: 1500, ADULTS: 600}
"""Who sits at the table, and how many games they play of each preset."""
COLOURS = {CHILDREN: plots.SEA, FOUR_CHILDREN: plots.GREY, ADULTS: plots.CORAL}
SKILL = {"easy,random": 1000, "clever,easy": 600}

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

    def play(
        self, preset: str, bots: str, games: int, physics: Physics = "quick", **changes: int
    ) -> Tally:
        """Tally one match."""
        match = match_of(self.game.name, bots, preset, SEED, physics)
        match = replace(match, rules=match.rules.changed(changes), max_events=STALLED_AFTER)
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

    def length_and_seats(self, *own: str) -> None:
        """Equal players under each preset, with some of the game's own figures."""
        seconds = self.game.figures.turn_seconds
        rows, lengths, starts = [], [], []
        for (preset, bots), tally in self.equals.items():
            who = f"{tally.players} {bots.partition(',')[0]}"
            turns = Estimate(*map(tally.turns, (0.5, 0.1, 0.9)))
            minutes = Estimate(*(count * seconds / 60 for count in turns))
            start = tally.wins("seats")[0]
            length = f"{brief(turns.value)} ({brief(turns.low)} to {brief(turns.high)})"
            figures = [_figure(tally, key) for key in ("unfinished", "comebacks", *own)]
            rows.append([f"`{preset}`", who, length, brief(minutes.value), _share(start), *figures])
            lengths.append(Span(f"{preset}, {who}", minutes, COLOURS[bots]))
            edge = Estimate(*(share - 1 / tally.players for share in start))
            starts.append(Span(f"{preset}, {who}", edge, COLOURS[bots]))
        labels = {measure.key: measure.label for measure in tally.ratios}
        headings = ["preset", "players", "turns", "minutes", "seat 0 wins", "unfinished"]
        self.table("equals", [*headings, "comebacks", *(labels[key] for key in own)], rows)
        self.plot("length", plots.spans(lengths, f"minutes, at {seconds:g} s a turn", shares=False))
        self.plot("start", plots.spans(starts, "seat 0's wins above an even share", 0, shares=True))

    def luck_against_skill(self) -> None:
        """How often the better of two players wins, under each preset."""
        rows, spans = [], []
        for preset in self.game.presets:
            shares = [self.play(preset, bots, games).wins()[0] for bots, games in SKILL.items()]
            rows.append([f"`{preset}`", *map(_share, shares)])
            for bots, share, colour in zip(SKILL, shares, (plots.SEA, plots.CORAL), strict=True):
                spans.append(Span(f"{preset}, {bots.replace(',', ' v ')}", share, colour))
        self.table("skill", ["preset", *(b.replace(",", " against ") for b in SKILL)], rows)
        self.plot("skill", plots.spans(spans, "the better player's wins", 0.5, shares=True))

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
    findings.length_and_seats("ties", "all-floes-hacked")
    findings.luck_against_skill()
    rows = []
    for fish in (15, 20, 25, 30):
        tallies = [
            findings.play("classic", bots, 500, fish_to_end=fish)
            for bots in (CHILDREN, FOUR_CHILDREN)
        ]
        cells = [(brief(t.turns()), _figure(t, "all-floes-hacked")) for t in tallies]
        rows.append([str(fish), *cells[0], *cells[1]])
    each = [f"{who}: {what}" for who in ("2 easy", "4 easy") for what in ("turns", "by floes")]
    findings.table("floes", ["`fish_to_end`", *each], rows)
    rivals = {"easy": 200, "clever": 200, POACHER: 5}
    findings.stalls(
        [
            (preset, f"{POACHER},{rival}", games)
            for preset in findings.game.presets
            for rival, games in rivals.items()
        ]
    )


def pond(findings: Findings) -> None:
    """The page's part on Wobbly Pond."""
    presets = findings.game.presets
    findings.length_and_seats("clearing_reached")
    findings.luck_against_skill()
    findings.stalls([(preset, f"{TIRELESS},{TIRELESS}", 40) for preset in presets])
    rows = []
    checks = [*((preset, CHILDREN, 100) for preset in presets), ("classic", ADULTS, 40)]
    for preset, bots, games in checks:
        pair = findings.equals[preset, bots], findings.play(preset, bots, games, "exact")
        turns = [brief(tally.turns()) for tally in pair]
        clearing = [_figure(tally, "clearing_reached") for tally in pair]
        rows.append([f"`{preset}`", f"2 {bots.partition(',')[0]}", str(games), *turns, *clearing])
    each = [f"{what}, {how}" for what in ("turns", "clearing") for how in ("quick", "exact")]
    findings.table("exact", ["preset", "players", "exact games", *each], rows)


def _share(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ± {(estimate.high - estimate.low) * 50:.1f}"


def _figure(tally: Tally, key: str) -> str:
    measure = next(measure for measure in tally.ratios if measure.key == key)
    estimate = tally.estimate(measure)
    return amount(measure, estimate.value) if estimate else ""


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
