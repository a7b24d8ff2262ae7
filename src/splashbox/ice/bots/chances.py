"""Each seat's chance to win."""

from splashbox.core.position import win_shares
from splashbox.ice.bots.forecast import Network, Numbers, learned
from splashbox.ice.bots.race import Race
from splashbox.ice.bots.turns import empty_rod, plan_turn
from splashbox.ice.position import IcePosition


def win_chances(position: IcePosition) -> tuple[float, ...]:
    """Each seat's expected share of the win."""
    if position.awaits is None or len(position.figures) < position.players:
        return win_shares(position)
    race, forecast = outlook(position, learned())
    return race.chances(forecast)


def outlook(position: IcePosition, network: Network) -> tuple[Race, Numbers]:
    """The race and the forecast, if the rest of this turn is played with some care."""
    race, planned = Race.at(position, network), empty_rod(position)
    if planned.awaits == "player":
        planned = plan_turn(planned, race.judge, 1)[0].after
    forecast = network.forecast([planned], None)[0]
    if planned.awaits is None:
        return race.after(planned)._replace(floes=0), 0 * forecast
    return race.after(planned), forecast
