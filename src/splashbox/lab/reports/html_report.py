"""Studies as one HTML page that loads nothing and runs nothing."""

from base64 import b64encode
from collections.abc import Sequence
from typing import NamedTuple

from splashbox import __version__
from splashbox.core.refusals import printable
from splashbox.extras import needs_extra
from splashbox.lab.reports import tables
from splashbox.lab.reports.answers import answers
from splashbox.lab.reports.tables import Table, brief, shown
from splashbox.lab.rule_sets import LETTERS
from splashbox.lab.statistics.comparison import Change
from splashbox.lab.statistics.estimates import Estimate
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import COMEBACKS, TIES, Tally, Topic

with needs_extra("lab"):
    import jinja2

    from splashbox.lab.reports import plots
    from splashbox.lab.reports.plots import Span

_MOST_PLAYERS_PLOTTED = 24
_COMEBACK = "A comeback is a sole win by a player who was behind after half of the turns."
_BANDS = "The band is the 95% interval, and the dashed line an even share."


class Card(NamedTuple):
    """One box of the page."""

    title: str
    caption: str = ""
    svg: str | None = None
    tables: Sequence[Table] = ()
    hottest: str | None = None
    """For a heat map: what its darkest colour stands for."""
    is_wide: bool = False


class Section(NamedTuple):
    """The part of the page on one rule set, or on the comparison."""

    title: str
    method: str
    findings: list[str]
    headlines: list[tuple[str, str]]
    cards: list[Card]
    letter: str = ""


def html_report(
    studies: Sequence[Study], changes: Sequence[Change] | None = None, title: str | None = None
) -> str:
    """The page for some studies: the short answers, their comparison if there is one, and each."""
    sections = [_study(study) for study in studies]
    heading = sections[0].title if len(studies) == 1 else "Games from records"
    method = sections[0].method if len(studies) == 1 else ""
    if len(studies) > 1:
        lettered = zip(LETTERS, sections, strict=False)
        sections = [s._replace(title=f"{at}: {s.title}", letter=at) for at, s in lettered]
    if changes is not None:
        sections.insert(0, _comparison(studies, changes))
        heading, method = sections[0].title, sections[0].method
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("splashbox.lab.reports", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["base64"] = lambda text: b64encode(text.encode()).decode()
    template = environment.get_template("report.html")
    lettered_names = zip(LETTERS, studies if len(studies) > 1 else (), strict=False)
    return template.render(
        title=printable(title or heading),
        method=method,
        links=[(at, shown(study.rule_set.name)) for at, study in lettered_names],
        answers=answers(studies, changes),
        sections=sections,
        heat=plots.HEAT,
        version=__version__,
    )


def _study(study: Study) -> Section:
    tally, tabled = study.tally, tables.tables(study)
    headlines = [
        (brief(study.minutes()), f"minutes, at {study.turn_seconds:g} s a turn"),
        (brief(tally.turns()), "turns, at the median"),
    ]
    first_seat = "won together" if tally.rules.together else "seat 0 wins"
    labels = {tally.measures("seats")[0]: first_seat, TIES: TIES.label, COMEBACKS: COMEBACKS.label}
    for measure, label in labels.items():
        if estimate := tally.estimate(measure):
            headlines.append((f"{estimate.value:.0%}", label))
    lengths = plots.lengths(tally, study.turn_seconds)
    cards = [
        *_win_cards(tally, tabled),
        Card("How long does it take?", "", lengths, [tabled.length]),
        Card("What happens?", _COMEBACK, tables=[tabled.endings, tabled.own]),
        *_lead_cards(tally),
        *_heat_cards(tally),
    ]
    findings = [str(tables.on_fairness(tally)), *tables.notes(study)]
    return Section(tables.title(study), tables.method(study), findings, headlines, cards)


def _win_cards(tally: Tally, tabled: tables.Tables) -> list[Card]:
    if tally.rules.together:
        return []
    return [
        Card("Who wins?", _BANDS, _wins(tally, "bots"), [tabled.players]),
        Card("Is any seat better?", _BANDS, _wins(tally, "seats"), [tabled.seats]),
    ]


def _wins(tally: Tally, topic: Topic) -> str | None:
    rows = [
        Span(shown(measure.label), estimate)
        for measure in tally.measures(topic)
        if (estimate := tally.estimate(measure))
    ]
    if not 0 < len(rows) <= _MOST_PLAYERS_PLOTTED:
        return None
    return plots.spans(rows, "share of the wins", 1 / tally.players, shares=True)


def _lead_cards(tally: Tally) -> list[Card]:
    if not tally.leads[0]:
        return []
    standing = "Where the player who went on to win stood, in games with a sole winner."
    return [
        Card("When is it decided?", standing, plots.standings(tally)),
        Card("Lead over time", "The winner's score against the best rival's.", plots.leads(tally)),
    ]


def _heat_cards(tally: Tally) -> list[Card]:
    return [
        Card(
            heat_map.title,
            svg=plots.heat(tally, heat_map, counts),
            hottest=f"{max(counts.values()) / tally.games:.2g} times a game",
        )
        for heat_map, counts in zip(tally.game.statistics.heat_maps, tally.heat, strict=True)
        if counts
    ]


def _comparison(studies: Sequence[Study], changes: Sequence[Change]) -> Section:
    first = studies[0]
    names = [f"{at}: {shown(s.rule_set.name)}" for at, s in zip(LETTERS, studies, strict=False)]
    named = list(zip(names, studies, strict=True))
    lengths = [Span(name, Estimate(*map(study.minutes, (0.5, 0.1, 0.9)))) for name, study in named]
    starts = [
        Span(name, s.tally.wins("seats")[0]) for name, s in named if not s.tally.rules.together
    ]
    minutes = f"minutes, at {first.turn_seconds:g} s a turn"
    cards = [
        Card("Side by side", tables=[tables.overview(studies)], is_wide=True),
        Card(
            "How long does each take?",
            "The median, on the band that holds 8 games in 10.",
            plots.spans(lengths, minutes, shares=False),
        ),
    ]
    if starts:
        plot = plots.spans(
            starts, "seat 0's share of the wins", 1 / first.tally.players, shares=True
        )
        cards.append(Card("Does it pay to start?", _BANDS, plot))
    for index, table in enumerate(tables.change_tables(studies, changes), start=1):
        rows = [
            Span(tables.label_of(c.measure), c.by, plots.CORAL if c.exceeds_chance else plots.GREY)
            for c in changes
            if c.rule_set == index and c.measure.is_share and first.tally.games > 1
        ]
        svg = (
            plots.spans(rows, "change in the share of games", 0, shares=True, wide=True)
            if rows
            else None
        )
        caption = tables.PAIRING if index == 1 else ""
        pair = f"{names[index]} against {names[0]}"
        cards.append(Card(pair, caption, svg, [table], is_wide=True))
    title = f"{first.rule_set.game.title}: {len(studies)} rule sets compared"
    method = f"For each, {tables.method(first)}"
    return Section(title, method, tables.verdicts(studies, changes), [], cards)
