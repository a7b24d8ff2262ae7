"""The four levels of bot on the ice."""

from collections.abc import Callable, Mapping

from splashbox.core.parts.bots import Bot
from splashbox.ice.bots.clever import Clever
from splashbox.ice.bots.simple import Easy, Uniform


def _champion() -> Bot:
    from splashbox.ice.bots.champion import Champion  # It alone needs NumPy.

    return Champion()


BOTS: Mapping[str, Callable[[], Bot]] = {
    "random": Uniform,
    "easy": Easy,
    "clever": Clever,
    "champion": _champion,
}
