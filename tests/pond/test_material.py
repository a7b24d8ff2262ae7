from collections import Counter
from math import hypot
from random import Random

import pytest

import splashbox
from splashbox.pond.material.disc import IN_POND, OFF_DISC, field_at, point_on
from tests.pond.telling import fields, on_disc, placed, pond, put, roll


def test_the_pond_is_less_than_50_from_the_centre_and_the_meadow_reaches_120():
    assert [field_at(x, 0) for x in (49.999, 50, 120, 120.001)] == [IN_POND, 0, 0, OFF_DISC]


def test_a_distance_is_rounded_to_six_places_before_it_is_judged():
    assert field_at(49.9999996, 0) == field_at(120.0000004, 0) == 0


def test_a_field_covers_36_degrees_anticlockwise_from_its_first_edge_up_to_its_last():
    assert [field_at(*point_on(k, 0.5, 80)) for k in range(10)] == list(range(10))
    assert [field_at(80, 0), field_at(80, -0.01)] == [0, 9]
    assert [field_at(-80, 0.01), field_at(-80, 0), field_at(-80, -0.0)] == [4, 5, 5]


def test_a_bearing_a_hair_short_of_an_edge_is_on_it():
    assert field_at(80, -1e-12) == 0


@pytest.mark.parametrize(
    ("colour", "expected"),
    [
        ("red", {0, 1}),
        ("yellow", {2, 3}),
        ("blue", {4, 5}),
        ("pink", {6, 7}),
        ("white", {8, 9}),
        ("smiley", set(range(10))),
    ],
)
def test_the_turns_fields_are_the_colours_two_or_all_ten_on_a_smiley(colour, expected):
    assert fields(roll(pond(), "bee", colour)) == expected


def test_the_supply_holds_four_of_each_animal_and_no_dragonfly():
    assert pond().pile == (4, 4, 4)
    assert (pond().held, pond().poses) == (None, ())


def test_a_piece_gets_the_lowest_number_of_its_kind_that_is_not_on_the_disc():
    game = placed(pond(), ("frog", 0), ("frog", 5))
    game = put(roll(game, "bee", "red"), 0, fall=["frog-1"])
    assert on_disc(placed(game, ("frog", 2))) == {"frog-1", "frog-2", "bee-1"}


def test_a_field_may_hold_many_pieces_and_they_may_lie_on_each_other():
    game = placed(pond(), ("frog", 3), ("frog", 3), ("bee", 3))
    assert [pose.field for pose in game.poses] == [3, 3, 3]


def test_every_animal_and_every_colour_is_rolled_equally_often():
    rng, game = Random(1), pond()
    seen = Counter(splashbox.nature(game, rng) for _ in range(18_000))
    assert len(seen) == 3 * 6
    assert 880 < min(seen.values()) <= max(seen.values()) < 1120


def test_a_random_put_is_uniform_over_the_area_of_its_fields():
    rng, (puts,) = Random(1), roll(pond(), "bee", "blue").legal()
    points = [puts.at_random(rng) for _ in range(4000)]
    inner = sum(hypot(point.x, point.y) < 85 for point in points) / len(points)
    assert inner == pytest.approx((85**2 - 50**2) / (120**2 - 50**2), abs=0.025)
    assert Counter(field_at(point.x, point.y) for point in points) == pytest.approx(
        {4: 2000, 5: 2000}, abs=120
    )


@pytest.mark.parametrize(
    ("preset", "rule", "value"),
    [
        ("classic", "stiffness", 0.075),
        ("travel", "variant", "travel"),
        ("no-drops", "variant", "no-drops"),
        ("dragonfly", "variant", "dragonfly"),
        ("short", "drops_to_end", 1),
        ("steady", "stiffness", 0.10),
        ("wild", "stiffness", 0.06),
    ],
)
def test_a_preset_changes_one_rule(preset, rule, value):
    assert splashbox.new_game("pond", preset=preset) == pond(**{rule: value})


def test_a_stiff_disc_with_few_animals_is_allowed_with_a_warning():
    rules = pond(stiffness=0.5, frogs=1, butterflies=1, bees=1).rules
    assert list(rules.warnings()) == ["cannot-tip"]
    assert pond().rules.warnings() == {}
