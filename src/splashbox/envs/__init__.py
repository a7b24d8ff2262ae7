"""Learning environments: thin adapters over the one set of rules. See docs/environments.md.

Importing this registers `splashbox/Ice-v0` and `splashbox/Pond-v0` with both libraries.
"""

from splashbox.extras import needs_extra
from splashbox.games import GAMES

with needs_extra("envs"):
    import gymnasium
    import pettingzoo

    from splashbox.core.parts.encoding import Encoding
    from splashbox.envs import ice_v0, pond_v0
    from splashbox.envs.episode import encoding

__all__ = ["Encoding", "encoding", "ice_v0", "pond_v0"]


for _game in GAMES:
    _id = f"splashbox/{_game.title()}-v0"
    gymnasium.register(
        _id,
        "splashbox.envs.against_bots:AgainstBots",
        vector_entry_point="splashbox.envs.against_bots:ManyAgainstBots",
        kwargs={"game": _game},
    )
    pettingzoo.register("aec", _id, "splashbox.envs.all_seats:AllSeats", kwargs={"game": _game})
