"""What the page is told about the pond."""

from math import hypot
from random import Random

import pytest
from pydantic import TypeAdapter

from splashbox.core.events import END
from splashbox.pond.material.events import AnyPut, Lift, Put, Rest
from splashbox.pond.material.house_rules import VARIANTS
from splashbox.pond.page.view import VIEW
from tests.pond.staging import POND, Staged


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
        offered = [Lift(piece["name"]) for piece in view["pieces"] if piece["liftable"]]
        offered += [AnyPut(tuple(view["fields"]))] * (position.awaits == "player" and not offered)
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
    assert [view["landing"] for view in views] == [
        None,
        frog | {"x": 70, "y": 20, "rush": 0.25},
        None,
    ]
    assert [[piece["field"] for piece in view["pieces"]] for view in views] == [[], [], [0]]


def test_a_splash_shows_who_fell_and_the_drop():
    put = Staged(stiffness=0.03).roll("frog", "red").position.apply(Put(110, 10))
    splash = shown(put, resting(put))
    assert (splash["pieces"], splash["drop"]) == ([{"name": "frog-1", "kind": "frog"}], True)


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
