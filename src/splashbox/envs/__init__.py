"""Learning environments: thin adapters over the one set of rules. See docs/environments.md.

Importing this registers `splashbox/Ice-v0` and `splashbox/Pond-v0` with both libraries.
"""

from typing import Any

from splashbox.extras import needs_extra
from splashbox.games import GAMES

with needs_extra("envs"):
    import gymnasium
    import pettingzoo

    from splashbox.core.parts.encoding import Encoding
    from splashbox.envs import ice_v0, pond_v0
    from splashbox.envs.episode import encoding

__all__ = ["Encoding", "encoding", "ice_v0", "pond_v0"]


class _SyncUnlessAsked(dict[str, Any]):
    """A spec's options, which leave `make_vec` without a mode giving a `SyncVectorEnv`.

    Gymnasium would choose our vector environment, and then refuse `wrappers` and `vector_kwargs`.
    """

    def pop(self, key: str, /, *default: Any) -> Any:
        value = super().pop(key, *default)
        return "sync" if key == "vectorization_mode" and value is None else value


for _game in GAMES:
    _id = f"splashbox/{_game.title()}-v0"
    gymnasium.register(
        _id,
        "splashbox.envs.against_bots:AgainstBots",
        vector_entry_point="splashbox.envs.vector:ManyAgainstBots",
        kwargs=_SyncUnlessAsked(game=_game),
    )
    pettingzoo.register("aec", _id, "splashbox.envs.all_seats:AllSeats", kwargs={"game": _game})
