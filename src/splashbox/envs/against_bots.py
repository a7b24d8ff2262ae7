"""The Gymnasium environments: an agent in one seat and bots in the others, in one game or many."""

from collections.abc import Sequence
from functools import partial
from itertools import compress, repeat
from random import Random
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import SyncVectorEnv

from splashbox.core.game import Game
from splashbox.core.parts.bots import Bot
from splashbox.core.parts.encoding import Mask, Observation
from splashbox.core.refusals import Illegal, Unreadable, quote, unreadable
from splashbox.core.values import read_count
from splashbox.envs.episode import Episode
from splashbox.envs.rendering import RENDER_MODES, render
from splashbox.files.records import Record
from splashbox.games import game_named
from splashbox.own_bots import find_bot

_MOST_STARTS = 100

Opponent = str | Bot
Played = tuple[float, bool, bool, str]
"""The reward, whether the game is terminated or truncated, and why an action was refused."""


class AgainstBots(gymnasium.Env[Observation, Any]):
    """A step is one action of the agent, then all that nature and the bots do until its next."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 (Gymnasium's way)
    _ended: bool

    def __init__(
        self,
        game: str,
        *,
        opponent: Opponent | Sequence[Opponent] = "random",
        seat: int | None = None,
        continuous: bool = False,
        **options: Any,
    ) -> None:
        self.episode = Episode(game, ("opponent", "seat", "continuous"), **options)
        self.encoding, self.render_mode = self.episode.encoding, self.episode.render_mode
        self._opponents = _read_opponents(game_named(game), opponent)
        last_seat = len(self.episode.names) - 1
        self._chosen_seat = None if seat is None else read_count(seat, "seat", 0, last_seat)
        if not isinstance(continuous, bool | np.bool_):
            raise unreadable("not-switch", what="continuous", value=quote(continuous))
        self._continuous = continuous
        self.observation_space = self.episode.observation_space()
        if not continuous:
            self.action_space = Discrete(len(self.encoding.events))
        elif self.encoding.continuous_size:
            self.action_space = Box(-1, 1, (self.encoding.continuous_size,), np.float32)
        else:
            raise Unreadable(f"the game {game} has no continuous actions")

    @property
    def record(self) -> Record:
        """The episode so far."""
        return self.episode.record

    def action_masks(self) -> Mask:
        """1 for each legal action, under the name that sb3-contrib looks for."""
        mask = self.encoding.mask(self.record.position)
        if self.episode.truncated:
            mask[:] = 0
        return mask

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        self.episode.check_reset(options)
        super().reset(seed=seed)
        self._begin()
        return self._observe(), self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play an action. One that is illegal changes nothing, and `info["refused"]` says why."""
        reward, terminated, truncated, refused = self._play(action)
        return self._observe(), reward, terminated, truncated, self._info(refused)

    def play_or_begin(self, action: Any, most_steps: int | None) -> Played:
        """The vector environment's step, without the observing. After a game, it begins another."""
        if self._ended:
            self._begin()
            return 0.0, False, False, ""
        reward, terminated, truncated, refused = self._play(action)
        self._steps += 1
        if self._steps == most_steps:
            self._ended = truncated = True
        return reward, terminated, truncated, refused

    def render(self) -> Any:
        return render(self.record.position, self.render_mode)

    def _begin(self) -> None:
        players = len(self.episode.names)
        drawn_seat = int(self.np_random.integers(players))
        self.seat = drawn_seat if self._chosen_seat is None else self._chosen_seat
        self._seated = _seat_opponents(self._opponents, players - 1, self.np_random)
        self._steps, self._refusals, self._ended = 0, 0, False
        for _ in range(_MOST_STARTS):  # Rarely, the bots end a game before the agent's first move.
            dice, self._bots_rng = (Random(int(n)) for n in self.np_random.integers(2**63, size=2))
            self.episode.begin(dice)
            self._let_bots_move()
            if self.episode.running:
                return
        raise Unreadable(f"by these options a game stops before seat {self.seat} can move")

    def _play(self, action: Any) -> Played:
        episode, reward, refused = self.episode, 0.0, ""
        try:
            if self._continuous:
                event = self.encoding.decode_continuous(episode.record.position, action)
            else:
                event = self.encoding.decode(action)
            rewards = episode.play(event)
        except Illegal as refusal:
            refused = refusal.reason
            self._refusals += 1
        else:
            reward = (rewards[self.seat] if rewards else 0.0) + self._let_bots_move()
        # An agent that ignores the mask adds no events, so its refusals need a bound of their own.
        gave_up = self._refusals >= episode.max_events
        if episode.running and not gave_up:
            return reward, False, False, refused
        self._ended = True
        return reward, episode.terminated, episode.truncated or gave_up, refused

    def _let_bots_move(self) -> float:
        """Play until the agent is awaited, and give what it earned meanwhile."""
        episode, earned = self.episode, 0.0
        while episode.running and (position := episode.record.position).turn != self.seat:
            bot = self._seated[(position.turn - self.seat) % position.players - 1]
            choice = bot.choose(position, self._bots_rng)
            if rewards := episode.play(episode.record.game.read_choice(choice)):
                earned += rewards[self.seat]
        return earned

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self.encoding.observe(self.record.position, self.seat)

    def _info(self, refused: str = "") -> dict[str, Any]:
        return {"seat": self.seat, "action_mask": self.action_masks(), "refused": refused}


class ManyAgainstBots(SyncVectorEnv):
    """Gives what a `SyncVectorEnv` gives, but observes and masks all games at once.

    It also takes the two keywords of `gymnasium.make`. It has no checker to disable.
    """

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        max_episode_steps: int | None = None,
        disable_env_checker: bool | None = None,
        **options: Any,
    ) -> None:
        self._most_steps = None
        if max_episode_steps not in (None, -1):  # To Gymnasium, both mean no limit.
            self._most_steps = read_count(max_episode_steps, "max_episode_steps", 1, 2**63)
        count = read_count(num_envs, "num_envs", 1, 10**6)
        super().__init__([partial(AgainstBots, game, **options)] * count)
        self._games: list[AgainstBots] = self.envs  # type: ignore[assignment]
        self.encoding = self._games[0].encoding
        self._begun = False

    def reset(self, *, seed: Any = None, options: dict[str, Any] | None = None) -> Any:
        super().reset(seed=seed, options=options)
        self._begun = True
        return self._look([""] * self.num_envs)

    def step(self, actions: Any) -> Any:
        if not self._begun:
            raise ResetNeeded("no game is under way; call reset() first")
        listed = np.asarray(actions).tolist()
        if not isinstance(listed, list) or len(listed) != self.num_envs:
            raise Unreadable(f"there must be an action for each of the {self.num_envs} games")
        played = map(AgainstBots.play_or_begin, self._games, listed, repeat(self._most_steps))
        rewards, terminated, truncated, refused = zip(*played, strict=True)
        observations, info = self._look(refused)
        for number in compress(range(self.num_envs), truncated):
            info["action_mask"][number] = self._games[number].action_masks()
        return observations, np.array(rewards), np.array(terminated), np.array(truncated), info

    def _look(self, refused: Any) -> tuple[Any, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        positions = [game.episode.record.position for game in self._games]
        seats = [game.seat for game in self._games]
        info = {
            "seat": np.array(seats),
            "action_mask": self.encoding.mask_many(positions),
            "refused": np.array(refused, object),
        }
        info |= {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}
        return self.encoding.observe_many(positions, seats), info


def _read_opponents(game: Game[Any], given: Opponent | Sequence[Opponent]) -> list[Bot]:
    """The option `opponent`: a level, a `mymodule:MyBot`, a bot, or a list of those."""
    listed = list(given) if isinstance(given, list | tuple) else [given]
    if not listed:
        raise Unreadable("the list of opponents is empty")
    return [_read_opponent(game, opponent) for opponent in listed]


def _seat_opponents(bots: Sequence[Bot], seats: int, rng: np.random.Generator) -> Sequence[Bot]:
    """A bot for each seat after the agent's: as listed if there is one for each, or else drawn."""
    if len(bots) in (1, seats):
        return [bots[seat % len(bots)] for seat in range(seats)]
    return [bots[drawn] for drawn in rng.integers(len(bots), size=seats)]


def _read_opponent(game: Game[Any], opponent: Any) -> Bot:
    bot: Bot = find_bot(game, opponent)() if isinstance(opponent, str) else opponent
    if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
        raise Unreadable(
            f'an opponent is a level, a "mymodule:MyBot" or a bot, not {quote(opponent)}'
        )
    return bot
