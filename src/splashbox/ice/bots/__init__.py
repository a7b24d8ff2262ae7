"""The four levels of bot on the ice."""

from collections.abc import Callable, Mapping

from splashbox.core.bots import Bot
from splashbox.ice.bots.champion import Champion
from splashbox.ice.bots.clever import Clever
from splashbox.ice.bots.simple import Easy, Uniform

BOTS: Mapping[str, Callable[[], Bot]] = {
    "random": Uniform,
    "easy": Easy,
    "clever": Clever,
    "champion": Champion,
}
