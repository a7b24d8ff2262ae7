"""A bot for Ice Fishing that reads `position.view`, and beats `easy`.

In this folder: splashbox simulate ice --games 2000 --bots ice_bot:Angler,easy
"""

from random import Random
from typing import Any


class Angler:
    """Fishes what it can, hacks where no rival reaches, and freezes what they do reach."""

    def choose(self, position: Any, rng: Random) -> Any:
        view, seat = position.view, position.turn
        rivals = [view.holes[hole] for other, hole in enumerate(view.figures) if other != seat]
        theirs = {hole for rival in rivals for hole in rival.reach}

        def appeal(hole: str) -> float:
            near = view.holes[hole]
            return len(near.reach & view.fresh) + len(near.touching & view.whole) / 20

        def worth(event: Any) -> float:
            if event.do == "fish":
                return 9 if event.place in view.fresh else -1
            if event.do == "hack":
                return 1.5 - (event.place in theirs)
            if event.do in ("start", "step"):
                return appeal(event.place) - (appeal(view.figures[seat]) if position.turns else 0)
            return 0.01 + (event.do == "freeze" and event.place in view.fresh & theirs) / 100

        return max(position.legal(), key=worth)
