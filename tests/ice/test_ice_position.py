"""A position is a value, and its view is what a bot's author reads."""

import copy
import pickle
from dataclasses import fields
from random import Random

import pytest

import splashbox
from examples.ice_bot import Angler
from splashbox.games import GAMES
from splashbox.ice.rules.state import State
from splashbox.lab.playing.match import Entrant, Match
from splashbox.lab.statistics.tally import run
from tests.ice.drawing import play, position

SEA = """
    A0 Ao B~ Bx~ C
    A  A* D  D   C1
    """


def test_a_position_cannot_be_changed():
    game = position(SEA, "any 2")
    with pytest.raises(AttributeError):
        game.pips = 9
    with pytest.raises(AttributeError):
        del game.pips
    play(game, "step a2")
    assert game == position(SEA, "any 2")


def test_a_draft_has_every_fact():
    state = State(*range(len(fields(State))))
    facts = [getattr(state.draft(), field.name) for field in fields(State)]
    assert facts == list(range(len(facts)))


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_is_equal_and_plays_on(clone):
    game = position(SEA, "any 2")
    assert (clone(game), hash(clone(game))) == (game, hash(game))
    assert play(clone(game), "step a2") == play(game, "step a2")


def test_another_games_event_is_unreadable():
    pond = splashbox.new_game("pond")
    with pytest.raises(splashbox.Unreadable):
        position(SEA).apply(splashbox.nature(pond, Random(0)))


def test_the_view_names_what_is_where():
    view = position(SEA, "fish 2", "crystal 1", head_start=[0, 4]).view
    assert (view.fresh, view.emptied, view.frozen, view.thawed) == ({"b1"}, {"d1"}, {"b2"}, {"B"})
    assert view.whole == set(view.holes) - {"b1", "d1", "b2"}
    assert (view.figures, view.needed) == (("a1", "e2"), (15, 11))
    assert (view.action, view.pips, view.weather) == ("fish", 3, "crystal")
    corner = view.holes["a1"]
    assert (corner.floe, corner.touching) == ("A", {"b1", "a2", "b2"})
    assert corner.reach == {"a1", "b1", "c1", "a2", "b2", "c2"}


def test_the_example_bot_beats_easy():
    ice = GAMES["ice"]
    entrants = Entrant("angler", Angler), Entrant("easy", ice.bots["easy"])
    _, low, _ = run(Match(ice, ice.classic, entrants, seed=1), 300).wins()[0]
    assert low > 0.5
