"""`position.view`, as the author of a bot uses it."""

from math import hypot

import pytest

import splashbox
from splashbox.pond.material.disc import field_at
from splashbox.pond.material.events import Lift
from splashbox.pond.material.statics import FULL_TILT
from tests.pond.staging import Staged
from tests.pond.telling import placed, pond, put, roll


def test_it_tells_the_pieces_their_fields_and_the_supply():
    view = placed(pond(umbrellas=[1]), ("frog", 0), ("bee", 5)).view
    assert [(p.name, p.kind, p.grams, p.field) for p in view.pieces] == [
        ("frog-1", "frog", 20, 0),
        ("bee-1", "bee", 7, 5),
    ]
    assert (view.fields[5].colour, view.fields[5].pieces) == ("blue", view.pieces[1:])
    assert view.supply == {"frog": 3, "butterfly": 4, "bee": 3}
    assert (view.to_put, view.clearing, view.umbrellas) == (None, False, (1, 0))


def test_a_piece_in_the_pond_has_no_field():
    game = put(roll(pond(), "bee", "red"), 0, into_pond=["bee-1"])
    assert game.view.pieces[0].field is None


def test_the_open_fields_give_legal_puts_even_at_their_edges():
    game = roll(pond(), "bee", "pink")
    fields = [field for field in game.view.fields if field.open]
    assert (game.view.to_put, [field.number for field in fields]) == ("bee", [6, 7])
    for shares in [(0, 0), (0, 1), (1, 0), (1, 1)]:
        event = fields[0].put(*shares)
        assert field_at(event.x, event.y) == 6
        assert not any(field.open for field in game.apply(event).view.fields)
    with pytest.raises(splashbox.Unreadable, match="outward"):
        fields[0].put(outward=80)


def test_the_lean_after_a_put_is_the_one_that_the_real_disc_takes():
    game = Staged().place("frog", 0, 60).roll("bee", "yellow")
    event = game.position.view.fields[2].put()
    foreseen = game.position.view.lean_after(event)
    after = game.play(event).position
    assert foreseen == pytest.approx(after.view.lean, abs=0.01)
    assert foreseen.load == pytest.approx(hypot(*after.tilt) / FULL_TILT, abs=0.03)


def test_the_lean_after_a_lift_leaves_that_piece_out():
    view = placed(pond(), ("frog", 0)).view
    assert view.lean.load > 0.5
    assert view.lean_after(Lift("frog-1")).load == 0


def test_the_lean_after_an_event_takes_its_json_form_as_apply_does():
    view = roll(pond(), "frog", "red").view
    event = view.fields[0].put()
    assert view.lean_after(event.to_json()) == view.lean_after(event) != view.lean
    with pytest.raises(splashbox.Unreadable):
        view.lean_after({"do": "put"})
