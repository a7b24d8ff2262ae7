"""The bots of Wobbly Pond. Each move depends on the position and the generator alone."""

from collections.abc import Callable, Mapping

from splashbox.core.parts.bots import Bot
from splashbox.pond.bots.simple import CleverBot, EasyBot, RandomBot


def _champion() -> Bot:
    from splashbox.pond.bots.champion import ChampionBot  # The other levels need no NumPy.

    return ChampionBot()


BOTS: Mapping[str, Callable[[], Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "clever": CleverBot,
    "champion": _champion,
}
