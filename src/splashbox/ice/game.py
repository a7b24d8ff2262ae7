"""Ice Fishing, as the rest of Splashbox sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from splashbox.core.game import Game
from splashbox.core.parts.help import Help
from splashbox.ice.material.events import read_event
from splashbox.ice.material.house_rules import MOST_HEAD_START, PRESETS, IceRules
from splashbox.ice.material.setup import set_up
from splashbox.ice.nature import nature
from splashbox.ice.rules.picture import sketch
from splashbox.ice.rules.position import IcePosition, freeze
from splashbox.ice.rules.refusals import REFUSALS
from splashbox.ice.rules.state import untouched

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from random import Random

    from splashbox.core.events import Event
    from splashbox.core.game import Physics
    from splashbox.core.house_rules import HouseRules
    from splashbox.core.parts.bots import Bot, Coach
    from splashbox.core.parts.chance import Chance
    from splashbox.core.parts.encoding import Encoding
    from splashbox.core.parts.puzzles import Puzzles
    from splashbox.core.parts.sketch import Sketch
    from splashbox.core.parts.statistics import Statistics
    from splashbox.core.parts.view import Tutorial, View


class IceFishing(Game[IcePosition]):
    """The parts of Ice Fishing."""

    name = "ice"
    title = "Ice Fishing"
    classic = IceRules()
    presets = PRESETS
    refusals = REFUSALS
    undoable = True
    nature_verbs = ("roll", "catch")
    # About half of the margin in three won games is luck.
    help = Help("head_start", 0.5, lambda rules: min(rules.fish_to_end // 2, MOST_HEAD_START))

    read_event = staticmethod(read_event)

    def _start(self, rules: HouseRules, players: int) -> IcePosition:
        assert isinstance(rules, IceRules)
        return freeze(untouched(set_up(rules, players)))

    def nature(self, physics: Physics = "exact") -> Callable[[IcePosition, Random], Event]:
        return nature

    def sketch(self, position: IcePosition) -> Sketch:
        return sketch(position)

    @property
    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        from splashbox.ice.bots import BOTS

        return BOTS

    @property
    def coach(self) -> Coach[IcePosition]:
        from splashbox.ice.bots.coach import COACH

        return COACH

    @property
    def view(self) -> View[IcePosition]:
        from splashbox.ice.page.view import VIEW

        return VIEW

    @property
    def tutorial(self) -> Tutorial[IcePosition]:
        from splashbox.ice.page.tutorial import TUTORIAL

        return TUTORIAL

    @property
    def puzzles(self) -> Puzzles[IcePosition]:
        from splashbox.ice.puzzles import IcePuzzles

        return IcePuzzles()

    @property
    def statistics(self) -> Statistics[IcePosition]:
        from splashbox.ice.research.statistics import STATISTICS

        return STATISTICS

    @property
    def encoding(self) -> type[Encoding[IcePosition]]:
        from splashbox.ice.research.encoding import IceEncoding

        return IceEncoding

    @property
    def chance(self) -> type[Chance[IcePosition]]:
        from splashbox.ice.research.chance import IceChance

        return IceChance
