"""The last round, umbrellas and playing together, at the pond."""

import pytest

import splashbox
from splashbox.core.parts.help import PastGame, suggest_help
from splashbox.envs import encoding
from splashbox.pond.page.view import VIEW
from tests.pond.staging import POND
from tests.pond.telling import FEW, FLY, lift, placed, pond, put, refusal, rest, roll, splash

BEDTIME = {"do": "last-round"}


def bees(game, turns):
    return placed(game, *[("bee", 2)] * turns)


class TestLastRound:
    def test_the_game_is_scored_when_the_last_seat_has_had_its_turn(self):
        game = bees(splash(pond(rounds=2)), 2)
        assert game.outcome is None
        assert bees(game, 1).outcome == ((1,), "last-round")

    def test_a_call_makes_the_current_round_the_last_and_changes_nothing_else(self):
        game = bees(pond(rounds=9), 2)
        assert game.apply(BEDTIME) == game._replace(last_round=2)

    def test_it_is_not_called_before_the_first_roll_in_motion_or_twice(self):
        rolled = roll(pond(), "bee", "red")
        moving = rolled.apply({"do": "put", "x": 70, "y": 5})
        games = pond(), pond(variant="dragonfly"), moving, rolled.apply(BEDTIME)
        codes = ["no-round-yet", "no-round-yet", "rest-first", "last-round-already"]
        assert [refusal(game, **BEDTIME).code for game in games] == codes

    def test_the_dragonflys_first_put_comes_before_round_1(self):
        game = put(pond(variant="dragonfly", rounds=1), 3)
        assert (bees(game, 1).awaits, bees(game, 2).awaits) == ("roll", None)

    def test_a_last_drop_ends_the_last_round_at_once(self):
        assert splash(pond(rounds=1, drops_to_end=1)).outcome == ((1,), "last-drop")

    def test_with_finish_round_the_others_play_on_and_may_draw_level(self):
        game = splash(pond(finish_round=True, drops_to_end=1))
        assert (game.outcome, game.last_round) == (None, 1)
        assert bees(game, 1).outcome == ((1,), "last-drop")
        assert splash(game).outcome == ((0, 1), "last-drop")

    def test_with_finish_round_all_empty_hands_share_the_win(self):
        game = placed(pond(variant="no-drops", finish_round=True, **FEW), ("frog", 0))
        assert (game.outcome, game.stock.clearing) == (None, False)
        assert placed(game, ("butterfly", 4)).outcome == ((0, 1), "empty-hand")


class TestUmbrellas:
    def test_one_is_lost_in_place_of_a_drop(self):
        game = splash(splash(pond(umbrellas=[1])))
        assert (game.scores, game.stock.umbrellas, game.pile) == ((0, 1), (0, 0), (4, 4, 4))
        assert splash(game).scores == (1, 1)

    def test_neither_the_dragonflys_first_put_nor_a_second_fall_costs_one(self):
        game = put(put(pond(variant="dragonfly", umbrellas=[3]), 3, fall=[FLY]), 3)
        game = put(put(roll(game, "bee", "red"), 0, fall=[FLY]), 5, fall=[FLY])
        assert (game.stock.umbrellas, game.scores) == ((2, 0), (0, 0))

    def test_in_no_drops_the_fallen_and_a_held_piece_leave_the_game(self):
        game = placed(pond(variant="no-drops", umbrellas=[1]), ("frog", 0), ("bee", 5))
        game = lift(roll(game, "bee", "smiley"), "frog-1", fall=["bee-1"])
        assert (game.scores, game.stock.umbrellas, game.poses) == ((5, 5), (0, 0), ())

    def test_the_page_is_told_that_one_opened(self):
        moving = roll(pond(umbrellas=[2]), "bee", "red").apply({"do": "put", "x": 70, "y": 5})
        fall = POND.read_event({"do": "rest", "poses": {}, "fell": ["bee-1"]})
        shown = VIEW.shown(moving, fall, moving.apply(fall))
        assert (shown["umbrella"], shown["drop"]) == (True, False)
        assert VIEW.position(moving.apply(fall))["umbrellas"] == [1, 0]

    def test_the_text_and_the_sketch_show_them(self):
        game = pond(umbrellas=[0, 2])
        assert "umbrellas: 0, 2" in repr(game)
        assert len(POND.sketch(game).shapes) > len(POND.sketch(pond()).shapes)

    def test_three_are_suggested_to_one_who_loses_two_drops_to_none(self):
        past = [PastGame(winners=(1,), scores=(2, 0), help=(0, 0))] * 3
        assert suggest_help(POND.help, POND.classic, past) == (3, 0)


class TestTogether:
    def test_all_win_when_a_turn_ends_with_every_animal_on_the_disc(self):
        game = placed(pond(together=True, **FEW), ("frog", 0), ("butterfly", 2))
        game = put(roll(game, "bee", "red"), 0, into_pond=["frog-1"])
        assert game.outcome is None
        assert put(lift(game, "frog-1"), 1).outcome == ((0, 1), "all-aboard")

    def test_all_drops_count_together_and_the_round_is_never_finished(self):
        assert splash(splash(pond(3, together=True, finish_round=True))).outcome == (
            (),
            "last-drop",
        )

    def test_the_last_round_loses_unless_its_last_turn_wins(self):
        game = placed(pond(3, together=True, rounds=1, **FEW), ("frog", 0), ("butterfly", 2))
        assert roll(game, "frog", "red").apply({"do": "end"}).outcome == ((), "last-round")
        assert placed(game, ("bee", 4)).outcome == ((0, 1, 2), "all-aboard")

    def test_the_last_drop_loses_before_its_turn_can_end(self):
        game = put(pond(variant="dragonfly", together=True, drops_to_end=1, **FEW), 3)
        game = placed(game, ("frog", 0), ("butterfly", 2))
        assert put(roll(game, "bee", "red"), 0, fall=[FLY]).outcome == ((), "last-drop")

    def test_a_held_animal_is_still_needed(self):
        game = roll(placed(pond(variant="travel", together=True), ("frog", 0)), "bee", "smiley")
        held = rest(game.apply({"do": "lift", "piece": "frog-1"}))
        assert [VIEW.position(at)["needed"] for at in (game, held, pond())] == [11, 12, None]

    def test_it_is_refused_with_no_drops(self):
        with pytest.raises(splashbox.Unreadable) as refused:
            pond(variant="no-drops", together=True)
        assert refused.value.details == {"fault": "race-together", "key": "together"}


@pytest.mark.parametrize(
    ("rules", "appended"),
    [
        ({"umbrellas": [0, 0, 5]}, []),
        ({"umbrellas": [5, 1]}, [0.2, 0.8]),
        ({"rounds": 4}, [0, 0.75, 1]),
        ({"finish_round": True}, [0, 1, 1]),
        ({"together": True}, [0.5]),
    ],
)
def test_an_observation_grows_only_by_the_rules_in_play(rules, appended):
    game = splash(pond(**rules))
    assert encoding(game).observe(game)[86:].tolist() == pytest.approx(appended)
