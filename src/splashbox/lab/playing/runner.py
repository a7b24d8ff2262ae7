"""Plays matches in batches, here or on workers, and gives the results in the games' order."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from time import perf_counter
from typing import NamedTuple

from splashbox.lab.playing.match import Match
from splashbox.lab.playing.results import Result

_BATCH_SECONDS = 0.15
_LARGEST_BATCH = 200
_BATCHES_HELD = 32
"""How many batches for each worker may wait for an earlier one, which bounds the memory."""

Round = tuple[Result, ...]
"""The games of one number: one from each match."""


class Batch(NamedTuple):
    """Some rounds, and how long they took."""

    rounds: list[Round]
    seconds: float


class Workers(NamedTuple):
    """Whoever plays the batches."""

    submit: Callable[[Sequence[Match], range], Future[Batch]]
    at_once: Callable[[], int]
    """How many batches are worth handing out at this moment."""


def play_batch(matches: Sequence[Match], numbers: range) -> Batch:
    """Play the games with these numbers."""
    start = perf_counter()
    rounds = [tuple([match.play(number) for match in matches]) for number in numbers]
    return Batch(rounds, perf_counter() - start)


def _play_now(matches: Sequence[Match], numbers: range) -> Future[Batch]:
    played: Future[Batch] = Future()
    played.set_result(play_batch(matches, numbers))
    return played


THIS_PROCESS = Workers(_play_now, lambda: 1)


def play_rounds(matches: Sequence[Match], games: int, workers: Workers) -> Iterator[list[Round]]:
    """Rounds 0 to `games` - 1, a batch at a time.

    Batches are sized by how fast the games turn out to be. That changes no result, because a game
    depends on its number alone, and whoever adds the results up gets them in the same order.
    """
    waiting: deque[Future[Batch]] = deque()
    handed_out, size = 0, 1
    while waiting or handed_out < games:
        at_once = workers.at_once()
        busy = [future for future in waiting if not future.done()]
        while handed_out < games and len(busy) < at_once and len(waiting) < at_once * _BATCHES_HELD:
            # Toward the end the batches shrink, so that all workers finish together.
            count = max(1, min(size, (games - handed_out) // at_once))
            busy.append(workers.submit(matches, range(handed_out, handed_out + count)))
            waiting.append(busy[-1])
            handed_out += count
        if not waiting[0].done():
            wait(busy, timeout=0.5, return_when=FIRST_COMPLETED)  # Windows hears Ctrl-C in between.
        while waiting and waiting[0].done():
            rounds, seconds = waiting.popleft().result()
            fitting = int(len(rounds) * _BATCH_SECONDS / max(seconds, 1e-6))
            size = max(1, min(fitting, 2 * size, _LARGEST_BATCH))
            yield rounds
