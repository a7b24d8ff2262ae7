"""A game of ours as OpenSpiel's `Game`, `State` and observer."""

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
import pyspiel

from splashbox.api import nature
from splashbox.core.events import Event
from splashbox.core.house_rules import FEWEST_PLAYERS, MOST_PLAYERS
from splashbox.core.parts.encoding import Encoding
from splashbox.core.position import PLAYER, Position
from splashbox.core.refusals import SHARED_REFUSALS, Unreadable
from splashbox.envs.episode import final_rewards
from splashbox.envs.openspiel.parameters import defaults, given_among, set_up
from splashbox.games import GAMES

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_NO_CHANCE = Random(0)  # Exact physics draws nothing from it.


def register(name: str) -> None:
    """Make a game known to OpenSpiel as `splashbox_NAME`."""
    # A class, since OpenSpiel crashes at exit when it holds the last reference to a function.
    pyspiel.register_game(_game_type(name), type(f"{name.title()}Game", (Game,), {"name": name}))


def _game_type(name: str) -> Any:
    return pyspiel.GameType(
        short_name=f"splashbox_{name}",
        long_name=f"Splashbox {GAMES[name].title}",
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
        parameter_specification=defaults(GAMES[name]),
    )


def _load(name: str, parameters: Mapping[str, Any]) -> Any:
    return pyspiel.load_game(f"splashbox_{name}", parameters)


class Game(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel ships no types.
    """A player's actions are the environments'. Chance's are those of the game's `Chance`."""

    name: str

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        self.setup = setup = set_up(self.name, given_among(params or {}, GAMES[self.name]))
        self.first = setup.first
        info = pyspiel.GameInfo(
            num_distinct_actions=len(setup.encoding.events),
            max_chance_outcomes=setup.chance.size,
            num_players=setup.first.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=setup.max_events,
        )
        super().__init__(_game_type(self.name), info, setup.parameters)

    def new_initial_state(self) -> "State":
        return State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        recalls = bool(iig_obs_type and iig_obs_type.perfect_recall)
        return _Observer(self.setup.encoding, recalls=recalls)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.name, self.setup.parameters)


class State(pyspiel.State):  # type: ignore[misc]
    """A state, whose `position` is Splashbox's own. Physics is part of the move that causes it."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._setup = game.setup
        self._events_left = game.setup.max_events
        self._arrive(game.first)

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return self._player == _TERMINAL

    def is_chance_node(self) -> bool:
        """Answered here, since OpenSpiel's own goes through C++ and back."""
        return self._player == _CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        """The awaited player's are answered here too, for speed."""
        if self._player >= 0 and player in (None, self._player):
            return self._legal_actions(self._player)
        return list(super().legal_actions(*[] if player is None else [player]))

    def returns(self) -> list[float]:
        return final_rewards(self.position)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(self._setup.chance.outcomes(self.position))

    def _legal_actions(self, player: int) -> list[int]:
        return self._setup.encoding.legal_actions(self.position)

    def _apply_action(self, action: int) -> None:
        if self._player == _TERMINAL:
            raise SHARED_REFUSALS.illegal("game-over")
        position = self.position.apply(self._event(self._player, action))
        self._events_left -= 1
        self._arrive(position)

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self._event(player, action))

    def __str__(self) -> str:
        return str(self.position)

    def _event(self, player: int, action: int) -> Event:
        if player != _CHANCE:
            return self._setup.encoding.decode(action)
        if not 0 <= action < self._setup.chance.size:
            raise Unreadable(f"chance has no action {action}")
        return self._setup.chance.event(action)

    def _arrive(self, position: Position) -> None:
        while position.awaits in self._setup.game.simulated_verbs and self._events_left:
            position = position.apply(nature(position, _NO_CHANCE))
            self._events_left -= 1
        self.position = position
        if not position.awaits or not self._events_left:
            self._player = _TERMINAL
        else:
            self._player = position.turn if position.awaits == PLAYER else _CHANCE


class _Observer:
    """Everyone sees the whole position, and with perfect recall also its history."""

    def __init__(self, encoding: Encoding[Any], *, recalls: bool) -> None:
        self._encoding = encoding
        self._recalls = recalls
        self.tensor = np.zeros(encoding.size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        self.tensor[:] = self._encoding.observe(state.position, player)

    def string_from(self, state: State, player: int) -> str:
        return str(state.history_str() if self._recalls else state)
