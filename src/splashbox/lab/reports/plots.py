"""The report's plots, each as the text of an SVG file."""

import io
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from math import ceil
from typing import Any, NamedTuple

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, to_hex
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from splashbox.core.parts.statistics import HeatMap
from splashbox.lab.playing.results import STAGES
from splashbox.lab.reports.tables import brief, shortened
from splashbox.lab.statistics.estimates import Estimate, quantile
from splashbox.lab.statistics.tally import Tally

INK, SEA, CORAL, GREY = "#2b3547", "#2f7fb8", "#d9503a", "#8a93a1"
HEAT = ("#fffaf0", "#ffd970", "#f0705a", "#7c2148")

_WIDTH, _WIDE = 4.8, 8.0
"""In inches. The page shows a plot at about this size, so its text keeps its size."""
_MOST_BARS = 40
_LONGEST_LABEL = 30
_STYLE: Any = {
    "svg.fonttype": "none",  # The reader's fonts know more scripts than Matplotlib's.
    "svg.hashsalt": "splashbox",
    "text.parse_math": False,
    "text.usetex": False,
    "font.size": 11,
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.axisbelow": True,
    "grid.color": "#e9e4d8",
    "legend.frameon": False,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), INK),
}


class Span(NamedTuple):
    """One line of a plot: a dot on a stretch."""

    label: str
    estimate: Estimate
    colour: str = SEA


def spans(
    rows: Sequence[Span], axis: str, mark: float | None = None, *, shares: bool, wide: bool = False
) -> str:
    """Values with their intervals, one under the other, and a dashed line to hold them against."""
    labels = [shortened(row.label, _LONGEST_LABEL * (2 if wide else 1)) for row in rows]
    longest = max(map(len, labels))
    width = _WIDE if wide else _WIDTH + 0.1 * max(0, longest - 18)  # Long labels need room.
    with _plot(0.75 + 0.36 * len(rows), width) as (axes, svg):
        for line, (_, (value, low, high), colour) in enumerate(rows):
            axes.plot([low, high], [line, line], color=colour, alpha=0.35, linewidth=9)
            axes.plot(value, line, "o", color=colour, markersize=8, markeredgecolor="white")
        for stretch in axes.lines:
            stretch.set_solid_capstyle("butt")
        if mark is None:
            axes.set_xlim(left=0)
        else:
            axes.axvline(mark, color=INK, linestyle=(0, (3, 3)), linewidth=1)
        if shares:
            axes.xaxis.set_major_formatter(_percent)
        axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axes.set_yticks(range(len(rows)), labels)
        axes.set(ylim=(len(rows) - 0.4, -0.6), xlabel=axis)
        axes.tick_params(axis="y", length=0)
        axes.spines["left"].set_visible(False)
        axes.grid(axis="x")
    return svg.getvalue()


def lengths(tally: Tally, turn_seconds: float) -> str:
    """How many games took how long. The longest hundredth share the last bar."""
    longest = ceil(tally.turns(0.99))
    # Whole rounds to a bar, or the bars would show which seat tends to end the game.
    wide = tally.players * max(1, ceil(longest / _MOST_BARS / tally.players))
    bars: Counter[int] = Counter()
    for turns, games in tally.lengths.items():
        bars[min(turns, longest) // wide * wide] += games
    minutes = turn_seconds / 60
    with _plot(3.2) as (axes, svg):
        shares = [games / bars.total() for games in bars.values()]
        axes.bar([left + (wide - 1) / 2 for left in bars], shares, wide * 0.88, color=SEA)
        median = tally.turns()
        axes.axvline(median, color=CORAL, linewidth=2, label=f"median {brief(median)}")
        axes.set(xlabel="turns", ylabel="games", xlim=(0, longest + 2 * wide))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(_percent)
        axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        conversions = partial(np.multiply, minutes), partial(np.multiply, 1 / minutes)
        clock = axes.secondary_xaxis("top", conversions)
        clock.set_xlabel(f"minutes, at {round(turn_seconds, 1):g} s a turn")
        axes.grid(axis="y")
        axes.legend()
    return svg.getvalue()


def standings(tally: Tally) -> str:
    """How often the player who went on to win was ahead, level or behind along the way."""
    sides = {"ahead": 1, "level": 0, "behind": -1}
    shares = [
        [
            sum(games for lead, games in leads.items() if (lead > 0) - (lead < 0) == side)
            / leads.total()
            for leads in tally.leads
        ]
        for side in sides.values()
    ]
    with _along_the_game() as (axes, svg, stages):
        axes.stackplot(stages, shares, labels=list(sides), colors=(SEA, "#e4dfd2", CORAL))
        axes.set(ylim=(0, 1), ylabel="winners")
        axes.yaxis.set_major_formatter(_percent)
    return svg.getvalue()


def leads(tally: Tally) -> str:
    """By how much the player who went on to win led the best rival along the way."""
    low, median, high = ([quantile(at, share) for at in tally.leads] for share in (0.1, 0.5, 0.9))
    with _along_the_game() as (axes, svg, stages):
        axes.plot(stages, median, "o-", color=SEA, linewidth=2, clip_on=False, label="median")
        axes.fill_between(stages, low, high, color=SEA, alpha=0.2, lw=0, label="8 games in 10")
        axes.axhline(0, color=INK, linestyle=(0, (3, 3)), linewidth=1)
        axes.set(ylabel="the winner's lead")
        axes.yaxis.set_major_locator(MaxNLocator(6, integer=True))
        axes.grid(axis="y")
    return svg.getvalue()


def heat(tally: Tally, heat_map: HeatMap[Any], counts: Counter[int]) -> str:
    """A game's board, darkest where something happened most often."""
    shade = LinearSegmentedColormap.from_list("heat", HEAT)
    most = max(counts.values())
    first = tally.game.start(tally.rules, tally.players)
    return heat_map.draw(first, lambda spot: to_hex(shade(counts[spot] / most))).as_svg()


def _percent(share: float, _place: float) -> str:
    return f"{round(share * 100, 6):zg}%"


@contextmanager
def _along_the_game() -> Iterator[tuple[Axes, io.StringIO, list[float]]]:
    with _plot(3.2) as (axes, svg):
        yield axes, svg, [stage / STAGES for stage in range(STAGES + 1)]
        axes.set(xlim=(0, 1), xlabel="of the game's turns played")
        axes.xaxis.set_major_formatter(_percent)
        axes.legend(ncols=3, loc="lower left", bbox_to_anchor=(0, 1), borderaxespad=0.1)


@contextmanager
def _plot(height: float, width: float = _WIDTH) -> Iterator[tuple[Axes, io.StringIO]]:
    """Axes to draw on, and the text that holds the finished plot after the block."""
    svg = io.StringIO()
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figure = Figure(figsize=(width, height), layout="constrained")
        yield figure.add_subplot(), svg
        figure.savefig(svg, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Type")))
