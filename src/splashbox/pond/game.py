"""Wobbly Pond, as the rest of Splashbox sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from splashbox.core.game import Game
from splashbox.pond.material.events import read_event
from splashbox.pond.material.house_rules import HELP, PRESETS, PondRules
from splashbox.pond.nature import nature_with
from splashbox.pond.research.chance import Dice
from splashbox.pond.rules.picture import sketch
from splashbox.pond.rules.position import PondPosition
from splashbox.pond.rules.refusals import REFUSALS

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
    from splashbox.core.parts.statistics import Statistics
    from splashbox.core.parts.view import Tutorial, View


class WobblyPond(Game[PondPosition]):
    """The parts of Wobbly Pond."""

    name = "pond"
    title = "Wobbly Pond"
    classic = PondRules()
    presets = PRESETS
    refusals = REFUSALS
    help = HELP
    undoable = False
    nature_verbs = ("roll", "rest")
    simulated_verbs = ("rest",)

    read_event = staticmethod(read_event)
    sketch = staticmethod(sketch)

    def _start(self, rules: HouseRules, players: int) -> PondPosition:
        assert isinstance(rules, PondRules)
        return PondPosition.first(rules, players)

    def check_installed(self) -> None:
        from splashbox.pond.physics.rig import check_installed

        check_installed()

    def nature(self, physics: Physics = "exact") -> Callable[[PondPosition, Random], Event]:
        return nature_with(physics)

    def nature_with_frames(
        self, position: PondPosition, rng: Random
    ) -> tuple[Event, Mapping[str, object] | None]:
        if position.awaits != "rest":
            return super().nature_with_frames(position, rng)
        from splashbox.pond.physics import settle_with_frames

        return settle_with_frames(position)

    @property
    def chance(self) -> type[Chance[PondPosition]]:
        return Dice

    @property
    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        from splashbox.pond.bots import BOTS

        return BOTS

    @property
    def coach(self) -> Coach[PondPosition]:
        from splashbox.pond.bots.coach import COACH

        return COACH

    @property
    def view(self) -> View[PondPosition]:
        from splashbox.pond.page.view import VIEW

        return VIEW

    @property
    def tutorial(self) -> Tutorial[PondPosition]:
        from splashbox.pond.page.tutorial import TUTORIAL

        return TUTORIAL

    @property
    def puzzles(self) -> Puzzles[PondPosition]:
        from splashbox.pond.puzzles import PondPuzzles

        return PondPuzzles()

    @property
    def statistics(self) -> Statistics[PondPosition]:
        from splashbox.pond.research.statistics import STATISTICS

        return STATISTICS

    @property
    def encoding(self) -> type[Encoding[PondPosition]]:
        from splashbox.pond.research.encoding import PondEncoding

        return PondEncoding
