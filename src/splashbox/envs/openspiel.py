"""Ice Fishing as the OpenSpiel game `splashbox_ice`, which importing this module registers."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from splashbox.core.events import Event
from splashbox.core.house_rules import FEWEST_PLAYERS, MOST_PLAYERS
from splashbox.core.position import MAX_EVENTS
from splashbox.core.refusals import Unreadable
from splashbox.core.values import read_count
from splashbox.envs.rewards import final_rewards
from splashbox.extras import needs_extra
from splashbox.games import GAMES
from splashbox.ice.encoding import IceEncoding
from splashbox.ice.events import Catch
from splashbox.ice.nature import chances
from splashbox.ice.position import IcePosition

with needs_extra("openspiel"):
    import pyspiel

_ICE = GAMES["ice"]
_RULES = _ICE.classic.declared()
# OpenSpiel's parameters are scalars with defaults. These stand for "as the preset has it".
_UNSET = {"count": -1, "choice": "", "list": "", "counts": "", "switch": True}
_PARAMETERS: dict[str, Any] = {"players": 2, "preset": "classic", "max_events": MAX_EVENTS} | {
    key: _UNSET[rule.kind] for key, rule in _RULES.items()
}

_GAME_TYPE = pyspiel.GameType(
    short_name="splashbox_ice",
    long_name="Splashbox Ice Fishing",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MOST_PLAYERS,
    min_num_players=FEWEST_PLAYERS,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_PARAMETERS,
)


class IceGame(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel ships no types.
    """A player's actions are the environments'. Chance's are the rolls, then the catches."""

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given = _PARAMETERS | dict(params or {})
        rules = _ICE.rules(given["preset"], _house_rules(given))
        self.first: IcePosition = _ICE.start(rules, given["players"])
        self.max_events = read_count(given["max_events"], "max_events", 1, 10**9)
        self.encoding: IceEncoding = IceEncoding(self.first)
        self._rolls: list[Event] = list(dict.fromkeys(self.first.setup.rolls))
        self._catches_a_row: int = self.first.rules.big_fish + 1
        catches = (self.first.rules.small_fish + 1) * self._catches_a_row
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.events),
            max_chance_outcomes=len(self._rolls) + catches,
            num_players=self.first.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.max_events,
        )
        super().__init__(_GAME_TYPE, info, dict(params or {}))

    def new_initial_state(self) -> "IceState":
        return IceState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        return _Observer(self.encoding, recalls=bool(iig_obs_type and iig_obs_type.perfect_recall))

    def chance_action(self, event: Event) -> int:
        """The number of a roll or a catch."""
        if isinstance(event, Catch):
            return len(self._rolls) + event.small * self._catches_a_row + event.big
        return self._rolls.index(event)

    def event(self, player: int, action: int) -> Event:
        """What a player's action, or chance's, stands for."""
        if player != pyspiel.PlayerId.CHANCE:
            return self.encoding.decode(action)
        if action < 0:
            raise Unreadable(f"chance has no action {action}")
        if action < len(self._rolls):
            return self._rolls[action]
        return Catch(*divmod(action - len(self._rolls), self._catches_a_row))


class IceState(pyspiel.State):  # type: ignore[misc]
    """A state, whose `position` is Splashbox's own."""

    def __init__(self, game: IceGame) -> None:
        super().__init__(game)
        self.position = game.first
        self._events_left = game.max_events

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        awaits_player = self.position.awaits == "player"
        return self.position.turn if awaits_player else int(pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        return self.position.awaits is None or not self._events_left

    def returns(self) -> list[float]:
        return final_rewards(self.position)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        number = self.get_game().chance_action
        return [(number(event), chance) for event, chance in chances(self.position)]

    def _legal_actions(self, player: int) -> list[int]:
        actions: list[int] = np.flatnonzero(self.get_game().encoding.mask(self.position)).tolist()
        return actions

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise _ICE.reasons.illegal("game-over")
        self.position = self.position.apply(self.get_game().event(self.current_player(), action))
        self._events_left -= 1

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self.get_game().event(player, action))

    def __str__(self) -> str:
        return str(self.position)


class _Observer:
    """Everyone sees the whole position, and with perfect recall the way to it."""

    def __init__(self, encoding: IceEncoding, *, recalls: bool) -> None:
        self._encoding = encoding
        self._recalls = recalls
        self.tensor = np.zeros(encoding.size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: IceState, player: int) -> None:
        self.tensor[:] = self._encoding.observe(state.position, player)

    def string_from(self, state: IceState, player: int) -> str:
        return str(state.history_str() if self._recalls else state)


def _house_rules(given: Mapping[str, Any]) -> dict[str, object]:
    """The rules that the parameters set. A list is written "AAB/CCB", and an empty one "/"."""
    return {
        key: [*filter(None, given[key].split("/"))] if rule.kind == "list" else given[key]
        for key, rule in _RULES.items()
        if given[key] != _UNSET[rule.kind]
    }


pyspiel.register_game(_GAME_TYPE, IceGame)
