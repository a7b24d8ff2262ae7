"""Studies in words and rounded numbers, the same for the terminal and the HTML report.

Every string here is plain text in which users' names are printable. Whoever draws a table
still escapes it for the terminal or for HTML.
"""

from collections.abc import Callable, Sequence
from math import isfinite
from typing import NamedTuple

from splashbox.core.refusals import printable
from splashbox.lab.playing.results import told_apart
from splashbox.lab.rule_sets import LETTERS
from splashbox.lab.statistics.comparison import Change
from splashbox.lab.statistics.estimates import Estimate
from splashbox.lab.statistics.fairness import MARGIN, fairness
from splashbox.lab.statistics.ratings import Tournament
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import COMEBACKS, TIES, UNFINISHED, WITHIN, Measure, Tally

_LONGEST_NAME = 60
_UNKNOWN = "-"
TOO_FEW = "Too few games to tell"

PAIRING = (
    "Each rule set is tested against A, game by game on the same dice. Differences of shares are "
    "in points. Each interval stands alone, but p is corrected for the number of tests (Holm), "
    "and a difference exceeds chance when p is under 0.05."
)


class Finding(NamedTuple):
    """An answer in a few words, and a sentence that gives the reason."""

    verdict: str
    detail: str

    def __str__(self) -> str:
        return f"{self.verdict}. {self.detail}"


class Row(NamedTuple):
    """A label and its values."""

    cells: tuple[str, ...]
    stands_out: bool = False


class Table(NamedTuple):
    """Rows under headings. The first heading is the title."""

    headings: tuple[str, ...]
    rows: list[Row]


class Tables(NamedTuple):
    """All statistics of a study."""

    players: Table
    seats: Table
    length: Table
    endings: Table
    own: Table


def shown(name: str) -> str:
    """A user's name for something, short enough for a table."""
    text = printable(name)
    half = _LONGEST_NAME // 2
    return text if len(text) <= _LONGEST_NAME else f"{text[: half - 3]}...{text[-half:]}"


def label_of(measure: Measure) -> str:
    """A measure's name where no heading tells its topic."""
    label = shown(measure.label)
    return f"{label} wins" if measure.topic in ("bots", "seats") else label


def title(study: Study) -> str:
    """The game and its rule set."""
    return f"{study.rule_set.game.title}: {shown(study.rule_set.name)}"


def method(study: Study) -> str:
    """Who played how many games, and how to repeat them."""
    tally, match = study.tally, study.match
    games = f"{tally.games:,} game{'s' * (tally.games != 1)}"
    stopped = " Stopped early by Ctrl-C." if study.interrupted else ""
    if not match:
        return f"{games} of {tally.players} players, from records.{stopped}"
    physics = f", {study.physics} physics" if study.physics else ""
    bots = (" with " if tally.rules.together else " against ").join(map(shown, match.names))
    return f"{games} of {bots}, seats rotated, seed {match.seed}{physics}.{stopped}"


def notes(study: Study) -> list[str]:
    """What a reader must know to understand the statistics."""
    lines = []
    if changes := study.rule_set.changes:
        lines.append(f"Not classic: {'; '.join(changes)}.")
    if unfinished := study.tally.unfinished:
        limit = f" after {study.match.max_events:,} events" if study.match else ""
        lines.append(
            f"Unfinished{limit}: {unfinished:,}. They are left out of wins, ties and endings, and "
            "count toward the length as far as they got."
        )
    if stand_ins := study.tally.stand_ins:
        lines.append(f"Moves that easy made for a bot that failed: {stand_ins:,}.")
    return lines


def tables(study: Study) -> Tables:
    """The tables of a study that has at least one game."""
    tally = study.tally

    def table(heading: str, measures: Sequence[Measure]) -> Table:
        rows = [Row((shown(m.label), *_estimated(m, tally.estimate(m)))) for m in measures]
        return Table((heading, "", "95% interval"), rows)

    endings = table("How games ended", [*tally.measures("endings"), UNFINISHED, TIES, COMEBACKS])
    if study.within is not None:
        in_time = _estimated(WITHIN, tally.estimate(WITHIN))
        endings.rows.insert(0, Row((f"within {study.within:g} minutes", *in_time)))
    lengths = {"turns": tally.turns, f"minutes, at {study.turn_seconds:g} s a turn": study.minutes}
    return Tables(
        table(f"Wins by {'bot' if study.match else 'player'}", tally.measures("bots")),
        table("Wins by seat", tally.measures("seats")),
        Table(
            ("Length", "median", "8 games in 10"),
            [
                Row((label, brief(at(0.5)), f"{brief(at(0.1))} to {brief(at(0.9))}"))
                for label, at in lengths.items()
            ],
        ),
        endings,
        table(study.rule_set.game.title, tally.measures("figures")),
    )


def on_fairness(tally: Tally) -> Finding:
    """The words for `fair`. They name an edge that is more than chance, however small it is."""
    fair, edge, is_real = fairness(tally)
    if tally.unfinished == tally.games:
        return Finding("Not known", "No game was finished.")
    if not edge:
        return Finding("All are on one side", f"They win {tally.wins('seats')[0].value:.0%}.")
    share, low, high = edge.wins
    wins = f"{label_of(edge.measure)} {share:.1%} ({low:.1%} to {high:.1%})"
    wins += f", where {edge.even:.0%} is even"
    if fair is None:
        return Finding(TOO_FEW, f"It may be chance that {wins}.")
    if not fair:
        return Finding("Not fair", f"It is more than chance that {wins}.")
    if is_real:
        return Finding("Fair, with a small edge", f"It is more than chance that {wins}.")
    return Finding("Fair", f"Seats and equal bots are within {MARGIN * 100:g} points of even.")


def overview(studies: Sequence[Study]) -> Table:
    """The rule sets of a comparison side by side."""
    rows = []
    asked = {} if studies[0].within is None else {WITHIN: f"within {studies[0].within:g} minutes"}
    for letter, study in zip(LETTERS, studies, strict=False):
        tally = study.tally
        shares = (_value(tally, m) for m in (tally.measures("seats")[0], UNFINISHED, *asked))
        name = f"{letter}: {shown(study.rule_set.name)}"
        rows.append(Row((name, brief(tally.turns()), brief(study.minutes()), *shares)))
    minutes = f"minutes at {studies[0].turn_seconds:g} s"
    return Table(
        ("Rule sets", "median turns", minutes, "seat 0 wins", "unfinished", *asked.values()), rows
    )


def change_tables(studies: Sequence[Study], changes: Sequence[Change]) -> list[Table]:
    """Each rule set but the first, against the first."""
    return [
        Table(
            (f"{letter} against A", "A", letter, "change", "95% interval", "p", "chance"),
            [_change_row(change) for change in changes if change.rule_set == index],
        )
        for index, letter in enumerate(LETTERS[1 : len(studies)], start=1)
    ]


def verdicts(studies: Sequence[Study], changes: Sequence[Change]) -> list[str]:
    """For each rule set but the first, a sentence on which of its differences exceed chance."""
    sentences = []
    for index, study in enumerate(studies[1:], start=1):
        found = [
            f"{label_of(change.measure)} ({'up' if change.by.value > 0 else 'down'})"
            for change in changes
            if change.rule_set == index and change.exceeds_chance
        ]
        verdict = f"exceeds chance in {', '.join(found)}" if found else "does not exceed chance"
        pair = f"{shown(studies[0].rule_set.name)} to {shown(study.rule_set.name)}"
        sentences.append(f"The difference from {pair} {verdict}.")
    return sentences


def tournament_tables(tournament: Tournament) -> list[Table]:
    """The ratings, best first, and how each pair's games went."""
    names = [*map(shown, told_apart(tournament.names))]
    ranked = sorted(zip(tournament.ratings(), names, strict=True), key=lambda row: -row[0].value)
    rated = [Row((name, f"{r.value:.0f}", f"{r.low:.0f} to {r.high:.0f}")) for r, name in ranked]
    met = []
    for (one, other), study in tournament.pairs.items():
        wins, low, high = study.tally.wins()[0]
        label = f"{names[one]} against {names[other]}"
        if study.tally.unfinished:
            label += f" ({study.tally.unfinished:,} unfinished)"
        met.append(Row((label, f"{wins:.1%}", f"{low:.1%} to {high:.1%}")))
    return [Table(("Rating", "", "95% interval"), rated), Table(("Wins", "", ""), met)]


def brief(number: float) -> str:
    """A length, with a decimal only where it is small."""
    return f"{number:,.0f}" if number >= 10 else f"{round(number, 1):g}"


def amount(measure: Measure, value: float) -> str:
    """A measure's value."""
    return f"{value:.1%}" if measure.is_share else f"{value:,.{2 if value < 10 else 1}f}"


def _value(tally: Tally, measure: Measure) -> str:
    return _estimated(measure, tally.estimate(measure))[0]


def _estimated(measure: Measure, estimate: Estimate | None) -> tuple[str, str]:
    if not estimate:
        return _UNKNOWN, _UNKNOWN
    return _written(estimate, lambda number: amount(measure, number))


def _written(estimate: Estimate, write: Callable[[float], str]) -> tuple[str, str]:
    value, low, high = map(write, estimate)
    return value, f"{low} to {high}" if isfinite(estimate.high) else _UNKNOWN


def _change_row(change: Change) -> Row:
    measure = change.measure
    small = not measure.is_share and max(change.before, change.after) < 10
    scale, digits = 100 if measure.is_share else 1, 2 if small else 1
    cells = (
        label_of(measure),
        amount(measure, change.before),
        amount(measure, change.after),
        *_written(change.by, lambda number: f"{number * scale:+z,.{digits}f}"),
        "<.001" if change.p < 0.001 else f"{change.p:.3f}".removeprefix("0"),
        "exceeds" if change.exceeds_chance else "within",
    )
    return Row(cells, change.exceeds_chance)
