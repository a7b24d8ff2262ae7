"""What the page is told about the pond."""

from math import dist, hypot
from random import Random
from statistics import median

import pytest
from pydantic import TypeAdapter

from splashbox.core.events import END
from splashbox.core.parts.puzzles import Puzzle
from splashbox.pond.material.events import AnyPut, Lift, Put, Rest, Roll
from splashbox.pond.material.house_rules import VARIANTS
from splashbox.pond.page.view import VIEW
from splashbox.pond.physics.layout import RUSH_HEIGHT
from tests.pond.staging import POND, Staged
from tests.pond.telling import FEW, placed, pond, roll, splash
from tests.pond.telling import put as put_on


def shown(position, event):
    return VIEW.shown(position, event, position.apply(event))


def resting(position):
    return POND.nature()(position, Random(0))


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_view_offers_exactly_the_legal_actions_and_keeps_its_declared_shape(variant):
    shapes = TypeAdapter(VIEW.position_shape), TypeAdapter(VIEW.shown_shape)
    rng, nature = Random(5), POND.nature("quick")
    position = POND.start(POND.rules(variant if variant != "classic" else None), 3)
    for _ in range(300):
        view = shapes[0].validate_python(VIEW.position(position), strict=True)
        offered = [Lift(piece["name"]) for piece in view["offers"]]
        fields = tuple(field["number"] for field in view["fields"])
        offered += [AnyPut(fields)] * (position.awaits == "player" and not offered)
        assert offered == list(position.legal()) or view["task"] == "pass"
        if position.awaits is None:
            break
        event = rng.choice(position.legal()) if offered else nature(position, rng)
        event = event.at_random(rng) if isinstance(event, AnyPut) else event
        shapes[1].validate_python(shown(position, event), strict=True)
        position = position.apply(event)


def test_a_piece_is_in_hand_then_landing_then_standing():
    rolled = Staged().roll("frog", "red").position
    put = rolled.apply(Put(70, 20, 0.25))
    views = [VIEW.position(position) for position in (rolled, put, put.apply(resting(put)))]
    frog = {"name": "frog-1", "kind": "frog"}
    assert [view["in_hand"] for view in views] == [frog, None, None]
    assert [bool(view["landing"]) for view in views] == [False, True, False]
    assert views[1]["landing"]["pose"][:3] == [70, 20, 7 + 0.25 * RUSH_HEIGHT]
    assert [[piece["field"] for piece in view["pieces"]] for view in views] == [[], [], [0]]


def test_a_splash_shows_who_fell_and_the_drop():
    put = Staged(stiffness=0.03).roll("frog", "red").position.apply(Put(110, 10))
    fall = shown(put, resting(put))
    assert (fall["pieces"], fall["drop"]) == ([{"name": "frog-1", "kind": "frog"}], True)


def test_a_turn_that_passes_names_the_missing_animal():
    position = Staged(frogs=1).place("frog", 0).roll("frog", "blue").position
    assert shown(position, END)["lacking"] == "frog"


def test_the_rest_that_empties_the_supply_begins_the_clearing():
    game = Staged(frogs=1, butterflies=1, bees=1).place("frog", 0).place("butterfly", 5)
    put = game.roll("bee", "pink").position.apply(Put(-30, -60))
    assert shown(put, resting(put))["begins"] == "clearing"


def test_a_rest_without_a_tilt_is_drawn_leaning_as_statics_has_it():
    put = Staged().roll("frog", "red").position.apply(Put(70, 20))
    rest = resting(put)
    guess = VIEW.position(put.apply(Rest(rest.poses)))["tilt"]
    assert hypot(guess[0] - rest.tilt[0], guess[1] - rest.tilt[1]) < 0.5


def test_a_piece_lands_on_the_one_that_is_under_it():
    put = Staged(stiffness=0.5).place("frog", 0).roll("bee", "red").position.apply(Put(70, 25))
    assert VIEW.position(put)["landing"]["pose"][2] == pytest.approx(14 + 6, abs=0.2)


def test_every_open_field_has_nine_spots_and_each_is_a_legal_put_on_it():
    rolled = Staged().roll("bee", "smiley").position
    for field in VIEW.position(rolled)["fields"]:
        spots = {spot for ring in field["spots"] for spot in ring}
        assert len(spots) == 9
        landed = [VIEW.position(rolled.apply(Put(*spot)))["landing"] for spot in spots]
        assert {landing["field"] for landing in landed} == {field["number"]}


def test_an_offer_names_the_pile_on_it_and_the_fields_that_it_travels_to():
    game = Staged(variant="travel", stiffness=0.5).place("bee", 0).place("butterfly", 0)
    game.place("frog", 0).place("bee", 0, 106).roll("frog", "smiley")
    offers = {offer["name"]: offer for offer in VIEW.position(game.position)["offers"]}
    assert {name: offer["carries"] for name, offer in offers.items()} == {
        "bee-1": ["butterfly", "frog"],
        "butterfly-1": ["frog"],
        "frog-1": [],
        "bee-2": [],
    }
    assert offers["bee-1"]["goes_to"] == [8, 9]


def test_a_miss_has_the_refusal_that_the_rules_give():
    putting = VIEW.position(roll(pond(), "bee", "red"))["why_not"]
    assert putting == {"pond": "point-in-pond", "meadow": "wrong-field", "lake": "point-off-disc"}

    full = placed(pond(**FEW | {"bees": 2}), ("frog", 2), ("butterfly", 4), ("bee", 0), ("bee", 6))
    lifting = VIEW.position(roll(full, "bee", "red"))["why_not"]
    assert (lifting["frog-1"], lifting["bee-2"]) == ("wrong-animal", "wrong-piece")
    assert lifting["meadow"] == "lift-first"
    assert "bee-1" not in lifting


@pytest.mark.parametrize(("drops_to_end", "begins"), [(2, "placing"), (1, None)])
def test_a_splash_in_clearing_begins_the_placing_unless_the_game_is_over(drops_to_end, begins):
    full = placed(pond(**FEW, drops_to_end=drops_to_end), ("frog", 2), ("butterfly", 4), ("bee", 0))
    lifted = roll(full, "bee", "red").apply(Lift("bee-1"))
    assert shown(lifted, Rest((), ("frog-1", "butterfly-1")))["begins"] == begins


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({}, "drops"),
        ({"together": True}, "try-again"),
        ({"together": True, **FEW}, "nearly"),
        ({"variant": "no-drops", "rounds": 1}, "animals"),
    ],
)
def test_the_end_has_its_reason(rules, reason):
    game = pond(drops_to_end=1, **rules)
    while game.awaits:
        assert VIEW.position(game)["reason"] is None
        game = splash(game)
    assert VIEW.position(game)["reason"] == reason


def presses_to(view, move):
    """How often a switch steps on the way to the spot nearest a put, or at most to any lift."""
    if isinstance(move, Lift):
        return len(view["offers"]) - 1
    return min(
        (dist(spot, (move.x, move.y)), nth_field + nth_ring + nth_spot)
        for nth_field, field in enumerate(view["fields"])
        for nth_ring, ring in enumerate(field["spots"])
        for nth_spot, spot in enumerate(ring)
    )[1]


def test_a_switch_reaches_the_clever_move_in_at_most_eight_presses_at_the_median():
    presses, nature, bot = [], POND.nature("quick"), POND.bots["clever"]()
    for seed in range(20):
        rng, position = Random(seed), pond()
        while position.awaits:
            event = (bot.choose if position.awaits == "player" else nature)(position, rng)
            if isinstance(event, Put | Lift):
                presses.append(presses_to(VIEW.position(position), event))
            position = position.apply(event)
    assert median(presses) <= 8


def test_in_a_puzzle_the_view_has_the_goal_and_names_a_miss():
    start = Staged().place("frog", 0).position
    puzzle = Puzzle((), start, {"lean": 0.2}, (Roll("frog", "smiley"),))

    def view_after(field, **what_happens):
        position = put_on(start.apply(puzzle.rolls[0]), field, **what_happens)
        return POND.puzzles.view(puzzle, position, VIEW.position(position))

    solved = TypeAdapter(VIEW.position_shape).validate_python(view_after(5), strict=True)["goal"]
    assert solved["load"] < solved["most_load"] == 0.2
    assert solved["miss"] is None
    assert view_after(2)["goal"]["miss"] == "leans"
    assert view_after(5, fall=["frog-1"])["goal"]["miss"] == "splash"
    slid = view_after(5, into_pond=["frog-2"])
    assert (slid["goal"]["miss"], slid["offers"]) == ("pond", [])
