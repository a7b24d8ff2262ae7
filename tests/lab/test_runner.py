import gc
import json
import pickle
import tracemalloc
from concurrent.futures import Future

import pytest

from splashbox.lab.playing.runner import Workers, play_batch, play_rounds
from splashbox.lab.statistics.tally import run
from tests.lab.running import OWN, match_of


def rolls_in(result):
    events = map(json.loads, result.record.splitlines()[1:])
    return [event for event in events if event["do"] == "roll"]


def test_a_game_depends_on_the_seed_and_its_number_alone():
    match = match_of("ice", "random", OWN + "Forgetful", seed=5, keeps_records=True, max_events=200)
    in_a_row = [match.play(number) for number in range(4)]
    assert pickle.loads(pickle.dumps(match)).play(3) == in_a_row[3]


def test_no_two_seeds_share_a_game():
    matches = [match_of("ice", "easy", "easy", seed=s, keeps_records=True) for s in (0, 1, -1, 11)]
    dice = {str(rolls_in(match.play(number))[:8]) for match in matches for number in range(12)}
    assert len(dice) == 48


def test_every_bot_sits_in_every_seat_in_turn():
    match = match_of("ice", "easy", "random", "easy", max_events=1)
    assert [match.play(number).names for number in range(4)] == [
        ("easy", "random", "easy #2"),
        ("random", "easy #2", "easy"),
        ("easy #2", "easy", "random"),
        ("easy", "random", "easy #2"),
    ]


@pytest.mark.parametrize(
    ("game", "changes"),
    [("ice", {"small_fish": 200, "diagonals": False}), ("pond", {"variant": "dragonfly"})],
)
def test_the_dice_stay_in_step_whatever_the_rules_and_the_bots(game, changes):
    options = {"physics": "quick", "keeps_records": True}
    one = match_of(game, "random", "random", **options)
    other = match_of(game, "easy", "random", changes=changes, **options)
    for number in range(10):
        pairs = list(zip(rolls_in(one.play(number)), rolls_in(other.play(number)), strict=False))
        assert pairs
        assert all(mine == theirs for mine, theirs in pairs)


def test_a_game_that_ends_with_its_last_allowed_event_is_finished():
    whole = match_of("ice", "easy", "easy").play(0)
    assert match_of("ice", "easy", "easy", max_events=whole.events).play(0) == whole
    cut = match_of("ice", "easy", "easy", max_events=whole.events - 1).play(0)
    assert (cut.winners, cut.ending, cut.events) == ((), None, whole.events - 1)


def test_results_come_in_order_and_few_wait_when_the_first_batch_is_slow():
    match = match_of("ice", "random", "random", max_events=4, keeps_records=True)
    slow, handed_out, looks, most_waiting = Future(), [], [], []

    def submit(matches, numbers):
        handed_out.append(numbers)
        if numbers.start == 0:
            return slow
        done = Future()
        done.set_result(play_batch(matches, numbers))
        return done

    def at_once():
        looks.append(len(handed_out))
        if len(looks) > 2 and looks[-1] == looks[-2] and not slow.done():
            most_waiting.append(len(handed_out))
            slow.set_result(play_batch([match], handed_out[0]))
        return 2

    batches = play_rounds([match], 500, Workers(submit, at_once))
    assert [result for batch in batches for (result,) in batch] == [*map(match.play, range(500))]
    assert 2 < most_waiting[0] < 100


def test_memory_does_not_grow_with_the_number_of_games():
    match = match_of("ice", "random", "random", changes={"board": ["AB", "CD", "EF"]})

    def kept(games):
        tracemalloc.start()
        tally = run(match, games)
        gc.collect()
        size, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert tally.games == games
        return size

    run(match, 1000)  # The rules fill their caches.
    assert kept(1200) - kept(200) < 8 * 1000  # Less than one pointer a game.
