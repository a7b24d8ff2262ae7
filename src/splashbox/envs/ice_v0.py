"""Ice Fishing as a PettingZoo environment."""

from typing import Any

from splashbox.envs.all_seats import AllSeats


def env(**options: Any) -> AllSeats:
    """An AEC environment with an agent in every seat. docs/environments.md lists the options."""
    return AllSeats("ice", **options)


raw_env = env
