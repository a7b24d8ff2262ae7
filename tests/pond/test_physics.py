"""MuJoCo's disc, held against statics and against what a real one does."""

import json
from concurrent.futures import ThreadPoolExecutor
from math import dist, hypot
from random import Random

import pytest

import splashbox
from benchmarks.pond_moves import play
from benchmarks.settle import settle_plainly
from splashbox.pond.material.disc import IN_POND, point_on
from splashbox.pond.material.events import Lift, Put, Rest, Roll
from splashbox.pond.material.statics import moment_of, tilt_of
from splashbox.pond.physics import settle, settle_with_frames
from splashbox.pond.quick import unshaken
from tests.pond.staging import Staged
from tests.samples import case


def putting(game, animal, *point, rush=0.0):
    """The position that awaits the rest after a put."""
    return game.position.apply(Roll(animal, "smiley")).apply(Put(*point, rush))


def place_of(rest, piece):
    return next(pose for pose in rest.poses if pose.piece == piece)


@pytest.fixture(scope="module")
def moves():
    """Those of some careless games and of a careful one, with their rests."""
    games = [("random", "classic"), ("random", "travel"), ("easy", "wild"), ("clever", "short")]
    return [move for game in games for seed in "ab" for move in play(*game, "exact", seed)[0]]


@pytest.mark.parametrize("stiffness", [0.06, 0.075, 0.1, 0.5])
@pytest.mark.parametrize("field", [0, 3, 6])
def test_the_disc_leans_toward_a_piece_as_far_as_statics_says(stiffness, field):
    position = Staged(stiffness=stiffness).place("frog", field, 70).position
    assert dist(position.tilt, tilt_of(moment_of(position.poses), stiffness)) < 0.25
    assert dist(position.poses[0][1:3], point_on(field, 0.5, 70)) < 0.3


def test_through_whole_games_the_tilt_is_within_a_quarter_degree_of_statics(moves):
    misses = sorted(
        dist(rest.tilt, tilt_of(moment_of(rest.poses), position.rules.stiffness))
        for position, rest in moves
    )
    assert len(misses) > 40
    assert misses[-1] < 0.25


def test_opposite_pieces_of_equal_weight_balance():
    assert hypot(*Staged().place("frog", 0).place("frog", 5).position.tilt) < 0.1


@pytest.mark.parametrize(("distance", "falls"), [(52, False), (105, True)])
def test_pieces_stay_below_load_0_9_and_slide_off_above_1_1(distance, falls):
    game = Staged().place("frog", 0, 55, across=0.1)
    position = putting(game, "frog", *point_on(1, 0.5, distance))
    load = position.apply(unshaken(position)).view.lean.load
    assert load > 1.1 if falls else load < 0.9
    assert bool(settle(position).fell) == falls


def test_a_rushed_put_tips_a_disc_that_a_gentle_one_does_not():
    def falls(rush):
        return [bool(settle(putting(Staged(), "frog", x, 0, rush=rush)).fell) for x in reach]

    reach = range(90, 118, 3)
    assert sum(falls(1.0)) > sum(falls(0.0))


def test_a_piece_is_lowered_onto_another():
    game = Staged().place("frog", 0, 60)
    rest = settle(putting(game, "bee", *point_on(0, 0.5, 60)))
    assert place_of(rest, "bee-1").z == pytest.approx(2 * 7 + 6, abs=0.3)


def test_lifting_a_counterweight_tips_the_disc():
    game = Staged(variant="travel").place("frog", 0, 80).place("frog", 5, 80).place("frog", 1, 80)
    lifting = game.roll("bee", "smiley").position.apply(Lift("frog-2"))
    assert set(settle(lifting).fell) == {"frog-1", "frog-3"}


def test_after_a_fall_nothing_is_left_in_the_pond(moves):
    falls = [rest for _, rest in moves if rest.fell]
    assert len(falls) > 5
    assert all(pose.field != IN_POND for rest in falls for pose in rest.poses)


def test_a_leaning_disc_that_is_rebuilt_again_and_again_keeps_its_pieces_where_they_are():
    first = position = Staged().place("frog", 1, 70).place("butterfly", 2, 60).position
    for _ in range(20):
        rest = settle(position._replace(awaits="rest"))
        position = position._replace(poses=rest.poses, tilt=rest.tilt)
    for before, after in zip(first.poses, position.poses, strict=True):
        assert dist(before[1:4], after[1:4]) < 0.1


def test_a_game_resumed_from_its_record_settles_like_one_that_never_stopped():
    game = Staged().place("frog", 1).place("bee", 1).roll("butterfly", "blue")
    resumed = splashbox.parse_record("\n".join(map(json.dumps, game.lines))).position
    put = Put(*point_on(4, 0.5, 90), 0.5)
    assert settle(resumed.apply(put)) == settle(game.position.apply(put))


def test_riders_change_no_outcome_against_a_scene_of_free_boxes_alone(moves):
    differ = [bool(settle_plainly(at).fell) != bool(rest.fell) for at, rest in moves[:40]]
    assert sum(differ) <= 1


def test_the_frames_end_on_the_rest(moves):
    for position, rest in moves[:15]:
        again, frames = settle_with_frames(position)
        assert again == rest
        for pose in rest.poses:
            track = frames["pieces"][pose.piece]
            assert len(track) == len(frames["disc"])
            assert hypot(*track[-1][:3]) == pytest.approx(hypot(*pose[1:4]), abs=0.2)


def test_threads_settle_at_once_with_the_results_of_one(moves):
    positions, rests = zip(*moves[:40], strict=True)
    with ThreadPoolExecutor(4) as threads:
        assert tuple(threads.map(settle, positions)) == rests


@pytest.mark.parametrize("name", ["pond-classic-ends", "pond-dragonfly-ends"])
def test_a_record_whose_rests_follow_no_physics_can_be_continued(name):
    waiting = [p for p in splashbox.parse_record(case(name)).positions() if p.awaits == "rest"]
    for position in waiting[:12]:
        assert position.apply(settle(position)).awaits != "rest"


@pytest.mark.parametrize(
    "pose", [[80, 0, 1e300, 0, 0, 0, 0], [80, 0, -1e9, 1e308, 1e308, 0, 0], [120, 0, 0, 0, 1, 0, 0]]
)
def test_an_absurd_pose_in_a_record_still_settles(pose):
    rest = {"do": "rest", "poses": {"frog-1": pose}, "fell": [], "tilt": [1e300, -1e300]}
    position = putting(Staged(), "frog", 80, 0).apply(rest)
    position = position.apply(Roll("bee", "red")).apply(Put(80, 0))
    assert isinstance(splashbox.nature(position, Random(0)), Rest)
    assert position.apply(settle(position).to_json()).turns == 2


def test_quick_physics_agrees_with_mujoco_on_most_moves(moves):
    rng = Random(0)
    quick = [splashbox.nature(position, rng, "quick") for position, _ in moves]
    same = [
        bool(guess.fell) == bool(rest.fell) for guess, (_, rest) in zip(quick, moves, strict=True)
    ]
    assert sum(same) / len(same) > 0.9
    assert any(guess.fell for guess in quick)
