"""Studies in words and rounded numbers, the same for the terminal and the HTML report.

Every string here is plain text in which users' names are printable. Whoever draws a table
still escapes it for the terminal or for HTML.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import isfinite
from typing import NamedTuple

from splashbox.core.refusals import printable
from splashbox.lab.playing.results import told_apart
from splashbox.lab.rule_sets import UNNAMED
from splashbox.lab.statistics.comparison import Change
from splashbox.lab.statistics.estimates import Estimate
from splashbox.lab.statistics.fairness import MARGIN, fairness
from splashbox.lab.statistics.ratings import Tournament
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import COMEBACKS, PACE, TIES, TURNS, UNFINISHED, Measure, Tally

TOO_FEW = "Too few games to tell"

_LONGEST_NAME = 60
_UNKNOWN = "-"
FEWEST_TO_JUDGE = 5
"""With fewer real games, an interval says too little to contradict a simulation."""

_LUCK = (
    "Luck is the share that a childlike bot wins with careful bots in the other seats. "
    "By luck alone it would win an even share, which is in brackets."
)
_PAIRING = (
    "The two are tested game by game on the same dice. Differences of shares are in points. "
    "Each interval stands alone, but p is corrected for the number of tests (Holm), and a "
    "difference exceeds chance when p is under 0.05."
)
_BESIDE = "Two values differ when their 95% intervals do not meet."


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
    note: str = ""


class Tables(NamedTuple):
    """All statistics of a study."""

    players: Table
    seats: Table
    length: Table
    endings: Table
    own: Table


def shortened(text: str, longest: int) -> str:
    """Text that is too long loses its middle."""
    half = longest // 2
    return text if len(text) <= longest else f"{text[: half - 3]}...{text[-half:]}"


def shown(name: str) -> str:
    """A user's name for something, short enough for a table."""
    return shortened(printable(name), _LONGEST_NAME)


def brief(number: float) -> str:
    """A length, with a decimal only where it is small."""
    return f"{number:,.0f}" if number >= 10 else f"{round(number, 1):g}"


def percent(share: float) -> str:
    """A share, with a decimal where rounding would make it never or always."""
    if 0 < share < 0.01 or 0.99 < share < 1:
        return f"{min(max(share, 0.001), 0.999):.1%}"
    return f"{share:.0%}"


def counted(number: int, thing: str) -> str:
    """Such as "1 game" or "2,000 games"."""
    return f"{number:,} {thing}{'s' * (number != 1)}"


def usual(length: Callable[[float], float]) -> str:
    """The range that holds 8 games in 10, given a function for the quantiles."""
    return f"{brief(length(0.1))} to {brief(length(0.9))}"


def pace(study: Study) -> str:
    """Where a study's minutes come from."""
    if timed := study.tally.durations.total():
        return f"as timed in {counted(timed, 'game')}"
    return f"at {round(study.turn_seconds, 1):g} s a turn"


def label_of(measure: Measure) -> str:
    """A measure's name where no heading tells its topic."""
    label = shown(measure.label)
    return f"{label} wins" if measure.topic in ("bots", "seats") else label


def name_of(study: Study) -> str:
    """What tells a study from the others in its report."""
    rule_set, players = study.rule_set, study.tally.players
    if study.letter:
        return f"{study.letter}: {shown(rule_set.name)}"
    who = f"{players} bots, simulated" if study.match else f"{players} {study.kind}"
    rules = rule_set.title
    if rules == UNNAMED:  # Its changes tell it from others. A list is too long to show.
        rules = "; ".join(change.partition(" = [")[0] for change in rule_set.changes)
    return f"{rule_set.game.title}, {shown(rules)}, {who}"


def title(study: Study) -> str:
    """The game and its rule set."""
    return f"{study.rule_set.game.title}: {shown(study.rule_set.name)}"


def method(study: Study) -> str:
    """Who played how many games, and how to repeat them."""
    tally, match = study.tally, study.match
    games = counted(tally.games, "game")
    stopped = " Stopped early by Ctrl-C." if study.interrupted else ""
    if not match:
        return f"{games} of {tally.players} {study.kind}, from records.{stopped}"
    physics = f", {study.physics} physics" if study.physics else ""
    word = " with " if tally.rules.together else " against "
    bots = f"{word.join(map(shown, match.names))}, seats rotated"
    if len({entrant.name for entrant in match.entrants}) == 1:
        bots = f"{shown(match.names[0])} in every seat"
    return f"{games} of {bots}, seed {match.seed}{physics}.{stopped}"


def method_of_comparison(studies: Sequence[Study]) -> str:
    """The same for all rule sets of a comparison. It names the bots of the fullest table."""
    fullest = max(studies, key=lambda study: study.tally.players)
    return f"For each, {method(fullest)}"


def set_aside(scripted: Sequence[Study]) -> str:
    """How many tutorials and puzzles there were."""
    games: Counter[str] = Counter()
    for study in scripted:
        games[study.kind] += study.tally.games
    return f"Set aside: {' and '.join(counted(n, kind) for kind, n in games.items())}."


def notes(study: Study) -> list[str]:
    """What a reader must know to understand the statistics."""
    tally, lines = study.tally, []
    if changes := study.rule_set.changes:
        lines.append(f"Not classic: {'; '.join(changes)}.")
    if tally.unfinished:
        limit = f" after {study.match.max_events:,} events" if study.match else ""
        is_left_out = tally.are_people and tally.whole
        length = "of the length" if is_left_out else "count toward the length as far as they got"
        lines.append(
            f"Unfinished{limit}: {tally.unfinished:,}. "
            f"They are left out of wins, ties and endings, and {length}."
        )
    if tally.cut_short:
        length = "of the length" if tally.whole else "count toward the length as far as they got"
        lines.append(
            f"Cut short at bedtime: {tally.cut_short:,}. "
            f"They are left out of the hardships, and {length}."
        )
    if study.helped:
        lines.append(f"Somebody had help in {counted(study.helped, 'game')}.")
    if tally.stand_ins:
        lines.append(f"Moves that easy made for a bot that failed: {tally.stand_ins:,}.")
    if tally.are_people and fairness(tally).is_real:
        lines.append("People do not take the seats in turn, so a seat's edge may be its player's.")
    return lines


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
    if fair is None and round(share, 2) == round(edge.even, 2):
        so_far = f"So far {label_of(edge.measure)} an even share"
        return Finding(TOO_FEW, f"{so_far}, but the true share may be {low:.1%} to {high:.1%}.")
    if fair is None:
        return Finding(TOO_FEW, f"It may be chance that {wins}.")
    if is_real:
        verdict = "Fair, with a small edge" if fair else "Not fair"
        return Finding(verdict, f"It is more than chance that {wins}.")
    return Finding("Fair", f"Seats and equal bots are within {MARGIN * 100:g} points of even.")


def tables(study: Study) -> Tables:
    """The tables of a study that has at least one game."""
    tally = study.tally

    def table(heading: str, measures: Sequence[Measure]) -> Table:
        rows = [Row((shown(m.label), *_estimated(tally.estimate(m), m.is_share))) for m in measures]
        return Table((heading, "", "95% interval"), rows)

    hardships = [h.measure for h in tally.hardships() if h.measure.topic == "course"]
    course = dict.fromkeys([UNFINISHED, TIES, COMEBACKS, *hardships])
    endings = table("How games ended", [*tally.measures("endings"), *course])
    if study.within is not None:
        endings.rows.insert(
            0, Row((f"within {study.within:g} minutes", *_estimated(study.in_time())))
        )
    lengths = {"turns": tally.turns, f"minutes, {pace(study)}": study.minutes}
    return Tables(
        table(f"Wins by {'bot' if study.match else 'player'}", tally.measures("bots")),
        table("Wins by seat", tally.measures("seats")),
        Table(
            ("Length", "median", "8 games in 10"),
            [Row((label, brief(at(0.5)), usual(at))) for label, at in lengths.items()],
        ),
        endings,
        table(study.rule_set.game.title, tally.measures("figures")),
    )


def overview(studies: Sequence[Study], best: Sequence[Study] = ()) -> Table:
    """A row for each study, in the order given."""
    first = studies[0]
    columns: dict[str, Callable[[Study], str]] = {"Rule set": name_of}
    if not first.letter:
        columns["games"] = lambda study: f"{study.tally.games:,}"
    columns["fair"] = _fair_cell
    if any(study.tally.rules.together for study in studies):
        columns["team wins"] = _team_cell
    columns["minutes"] = _minutes_cell
    if first.within is not None:
        columns[f"within {first.within:g}"] = _in_time_cell
    columns |= {"luck": _luck_cell, "worst for a child": _worst_cell}
    rows = [Row(tuple(cell(s) for cell in columns.values()), s in best) for s in studies]
    minutes = f"Minutes are the median, {pace(first)}."
    if not first.letter:
        minutes = "Minutes are the median. Unless they are timed, they are reckoned from the turns."
    return Table(tuple(columns), rows, f"{minutes} {_LUCK}")


def _fair_cell(study: Study) -> str:
    fair, _, is_real = fairness(study.tally)
    if study.tally.rules.together:
        return "together"
    return {True: "small edge" if is_real else "yes", False: "no", None: "can't tell"}[fair]


def _team_cell(study: Study) -> str:
    wins = study.tally.estimate(study.tally.measures("seats")[0])
    return percent(wins.value) if wins and study.tally.rules.together else _UNKNOWN


def _minutes_cell(study: Study) -> str:
    if not study.tally.whole:
        return _UNKNOWN
    return brief(study.minutes()) + " timed" * bool(study.tally.durations)


def _in_time_cell(study: Study) -> str:
    in_time = study.in_time()
    return percent(in_time.value) if in_time else _UNKNOWN


def _luck_cell(study: Study) -> str:
    if study.tally.rules.together:
        return _UNKNOWN
    if not study.luck:
        return "not measured"
    return f"{study.luck.child.value:.0%} ({1 / study.tally.players:.0%})"


def _worst_cell(study: Study) -> str:
    worst = study.tally.worst()
    return f"{worst.measure.label}: {percent(worst.share.value)}" if worst else "nothing seen"


def change_tables(studies: Sequence[Study], changes: Sequence[Change]) -> dict[Study, Table]:
    """For each rule set that was tested, its differences. Those that a child feels come first."""
    found: dict[Study, Table] = {}
    for change in sorted(changes, key=lambda change: not change.measure.is_hardship):
        study, other = studies[change.rule_set], studies[change.against].letter
        headings = f"{study.letter} against {other}", other, study.letter
        empty = Table((*headings, "change", "95% interval", "p", "chance"), [], _PAIRING)
        found.setdefault(study, empty).rows.append(_change_row(change))
    return found


def _change_row(change: Change) -> Row:
    measure = change.measure
    small = not measure.is_share and max(change.before, change.after) < 10
    scale, digits = 100 if measure.is_share else 1, 2 if small else 1
    cells = (
        label_of(measure),
        _amount(change.before, measure.is_share),
        _amount(change.after, measure.is_share),
        *_written(change.by, lambda number: f"{number * scale:+z,.{digits}f}"),
        "<.001" if change.p < 0.001 else f"{change.p:.3f}".removeprefix("0"),
        "exceeds" if change.exceeds_chance else "within",
    )
    return Row(cells, change.exceeds_chance)


def beside(real: Study, simulated: Study) -> Table:
    """Real games beside a simulation of their rules."""
    both, tally = (real, simulated), real.tally

    def row(label: str, was: Estimate | None, said: Estimate | None, is_share: bool = True) -> Row:
        cells = label, _estimated(was, is_share)[0], _estimated(said, is_share)[0]
        if not was or not said or tally.whole < FEWEST_TO_JUDGE:
            return Row((*cells, "can't tell"))
        differs = was.high < said.low or said.high < was.low
        return Row((*cells, "differs" if differs else "may be chance"), differs)

    assumed = Estimate(*[simulated.turn_seconds] * 3)
    rows = [
        Row(("whole games", *(f"{study.tally.whole:,}" for study in both), "")),
        Row(("median minutes", *map(_minutes_cell, both), "")),
        row(PACE.label, tally.estimate(PACE), assumed, is_share=False),
    ]
    if tally.estimate(PACE):
        at_their_pace = brief(simulated.tally.turns() * real.turn_seconds / 60)
        rows.append(Row(("minutes at the real pace", _minutes_cell(real), at_their_pace, "")))
    if real.within is not None:
        rows.append(row(f"within {real.within:g} minutes", real.in_time(), simulated.in_time()))
    hardships = [hardship.measure for hardship in tally.hardships()]
    for measure in (TURNS, *hardships, tally.measures("seats")[0], TIES, COMEBACKS):
        estimates = (study.tally.estimate(measure) for study in both)
        rows.append(row(label_of(measure), next(estimates), next(estimates), measure.is_share))
    return Table((name_of(real), "real", "simulated", ""), rows, _BESIDE)


def tournament_tables(tournament: Tournament) -> list[Table]:
    """The ratings, best first, and how each pair's games went."""
    names = [*map(shown, told_apart(tournament.names))]
    ranked = sorted(zip(tournament.ratings(), names, strict=True), key=lambda row: -row[0].value)
    rated = [Row((name, *_written(rating, "{:.0f}".format))) for rating, name in ranked]
    met = []
    for (one, other), study in tournament.pairs.items():
        label = f"{names[one]} against {names[other]}"
        if study.tally.unfinished:
            label += f" ({study.tally.unfinished:,} unfinished)"
        met.append(Row((label, *_estimated(study.tally.wins()[0]))))
    return [Table(("Rating", "", "95% interval"), rated), Table(("Wins", "", ""), met)]


def _amount(value: float, is_share: bool) -> str:
    return f"{value:.1%}" if is_share else f"{value:,.{2 if value < 10 else 1}f}"


def _estimated(estimate: Estimate | None, is_share: bool = True) -> tuple[str, str]:
    if not estimate:
        return _UNKNOWN, _UNKNOWN
    return _written(estimate, lambda number: _amount(number, is_share))


def _written(estimate: Estimate, write: Callable[[float], str]) -> tuple[str, str]:
    value, low, high = map(write, estimate)
    return value, f"{low} to {high}" if isfinite(estimate.high) else _UNKNOWN
