"""A summary and its studies as one HTML page that loads nothing and runs nothing."""

from base64 import b64encode
from collections.abc import Sequence
from typing import NamedTuple

from splashbox import __version__
from splashbox.core.refusals import printable
from splashbox.extras import needs_extra
from splashbox.lab.reports import tables
from splashbox.lab.reports.answers import Summary, on_luck
from splashbox.lab.reports.links import link_to
from splashbox.lab.reports.tables import Table, name_of, shown
from splashbox.lab.statistics.estimates import Estimate
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import Tally, Topic

with needs_extra("lab"):
    import jinja2

    from splashbox.lab.reports import plots
    from splashbox.lab.reports.plots import Span

_MOST_STUDIES_PLOTTED = 12
_MOST_LINES_PLOTTED = 24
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
    """A part of the page that is folded away."""

    title: str
    findings: list[str]
    cards: list[Card]


def html_report(summary: Summary, title: str | None = None, site: str | None = None) -> str:
    """The answers and the overview, the links if there is a site, and the details folded away."""
    studies = summary.studies
    sections = [
        _study(study, summary.differences.get(study), has_plots=place < _MOST_STUDIES_PLOTTED)
        for place, study in enumerate(studies)
    ]
    if summary.best:
        sections.insert(0, _lengths(studies[:_MOST_LINES_PLOTTED]))
    in_order = [summary.best, *studies] if summary.best else studies
    rule_sets = dict.fromkeys(study.rule_set._replace(players=None) for study in in_order)
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("splashbox.lab.reports", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["base64"] = lambda text: b64encode(text.encode()).decode()
    return environment.get_template("report.html").render(
        title=printable(title or summary.title),
        summary=summary,
        links=[link_to(rule_set, site) for rule_set in rule_sets] if site else [],
        sections=sections,
        heat=plots.HEAT,
        version=__version__,
    )


def _lengths(studies: Sequence[Study]) -> Section:
    rows = [Span(name_of(s), Estimate(*map(s.minutes, (0.5, 0.1, 0.9)))) for s in studies]
    plot = plots.spans(rows, f"minutes, {tables.pace(studies[0])}", shares=False, wide=True)
    caption = "The median, on the band that holds 8 games in 10."
    card = Card("How long does each take?", caption, plot, is_wide=True)
    return Section("Their lengths, side by side", [], [card])


def _study(study: Study, differences: Table | None, *, has_plots: bool) -> Section:
    tally, own = study.tally, tables.tables(study)
    cards = [Card("What differs?", tables=[differences], is_wide=True)] if differences else []
    if not tally.rules.together:
        cards += [
            _wins("Who wins?", own.players, tally, "bots" if has_plots else None),
            _wins("Is any seat better?", own.seats, tally, "seats" if has_plots else None),
        ]
    lengths = plots.lengths(tally, study.turn_seconds) if has_plots else None
    cards += [
        Card("How long does it take?", "", lengths, [own.length]),
        Card("What happens?", _COMEBACK, tables=[own.endings, own.own]),
    ]
    if has_plots:
        cards += [*_lead_cards(tally), *_heat_cards(tally)]
    findings = [tables.method(study), tables.on_fairness(tally), on_luck(study)]
    return Section(name_of(study), [*map(str, findings), *tables.notes(study)], cards)


def _wins(title: str, table: Table, tally: Tally, plotted: Topic | None) -> Card:
    rows = [
        Span(shown(measure.label), estimate)
        for measure in (tally.measures(plotted) if plotted else ())
        if (estimate := tally.estimate(measure))
    ]
    if not 0 < len(rows) <= _MOST_LINES_PLOTTED:
        return Card(title, tables=[table])
    plot = plots.spans(rows, "share of the wins", 1 / tally.players, shares=True)
    return Card(title, _BANDS, plot, [table])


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
