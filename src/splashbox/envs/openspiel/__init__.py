"""The OpenSpiel games `splashbox_ice` and `splashbox_pond`, which importing this registers."""

from splashbox.extras import needs_extra
from splashbox.games import GAMES

with needs_extra("openspiel"):
    from splashbox.envs.openspiel.adapter import register

for _name in GAMES:
    register(_name)
