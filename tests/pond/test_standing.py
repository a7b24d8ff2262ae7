"""Win chances, hints and the champion under the family rules."""

from math import hypot
from random import Random

import numpy as np
import pytest

from splashbox.pond.bots.standing import lowest_wins
from splashbox.pond.material.events import ROLLS, AnyPut
from splashbox.pond.quick import unshaken
from tests.pond.staging import POND, Staged
from tests.pond.telling import placed, pond, roll, splash

chances = POND.coach.win_chances


def test_equal_results_share_the_win():
    sure, open_ = [1.0, 0.0], [0.5, 0.5]
    assert lowest_wins(np.array([sure] * 4)) == pytest.approx([1 / 4] * 4)
    assert lowest_wins(np.array([sure, sure, open_])) == pytest.approx([5 / 12, 5 / 12, 1 / 6])


@pytest.mark.parametrize("rules", [{}, {"rounds": 5}, {"variant": "no-drops"}])
def test_each_umbrella_adds_to_its_owners_chance(rules):
    own = [chances(pond(umbrellas=[0, count], **rules))[1] for count in range(4)]
    assert own == sorted(set(own))


def test_a_lead_is_worth_more_the_fewer_rounds_are_left():
    leaders = [chances(placed(splash(pond(rounds=n)), ("bee", 0)))[1] for n in (0, 4, 2)]
    assert leaders == sorted(set(leaders))


def lead_after(level, seed):
    """The chance of the dry seat, when the other is splashed after eight turns of a bot's play."""
    rng, bot, position = Random(seed), POND.bots[level](), pond(rounds=10, bees=8)
    while position.turns < 8 or position.awaits != "roll":
        if position.awaits == "player":
            event = bot.choose(position, rng)
        else:
            event = rng.choice(ROLLS) if position.awaits == "roll" else unshaken(position)
        position = position.apply(event)
    return chances(splash(position._replace(poses=())))[1]


@pytest.mark.parametrize("seed", range(3))
def test_the_same_lead_is_safer_between_players_who_have_shown_care(seed):
    assert lead_after("clever", seed) > 0.9 > 0.8 > lead_after("random", seed)


def test_when_time_will_run_out_the_smaller_hand_leads_the_race():
    game = placed(pond(variant="no-drops", rounds=2, frogs=1), ("bee", 0))
    game = placed(roll(game, "frog", "red").apply({"do": "end"}), ("butterfly", 5))
    assert chances(game)[0] > 0.9


def test_together_the_chance_is_common_and_follows_the_drops_the_supply_and_the_time():
    start = pond(together=True)
    common, same = chances(start)
    assert common == same
    assert chances(splash(start))[0] < common
    begun = placed(start, ("frog", 0), ("frog", 5))._replace(recent_puts=())
    assert chances(begun)[0] > common
    assert chances(pond(together=True, umbrellas=[1, 1]))[0] > common
    assert chances(pond(together=True, rounds=5))[0] == 0


@pytest.mark.parametrize("variant", ["classic", "travel", "no-drops", "dragonfly"])
@pytest.mark.parametrize("rules", [{"rounds": 3}, {"finish_round": True}, {"together": True}])
def test_chances_are_chances_all_through_a_game(variant, rules):
    together = rules.get("together", False) and variant != "no-drops"
    rules = rules | {"variant": variant, "together": together, "umbrellas": [1, 0, 2]}
    position, rng, nature = pond(3, **rules), Random(3), POND.nature("quick")
    while position.awaits:
        shares = chances(position)
        assert all(-1e-6 <= share <= 1 + 1e-6 for share in shares)
        assert together or sum(shares) == pytest.approx(1)
        event = rng.choice(position.legal() or [nature(position, rng)])
        position = position.apply(event.at_random(rng) if isinstance(event, AnyPut) else event)


def test_the_hint_leaves_a_rival_a_steep_disc_and_a_partner_a_gentler_one():
    def hinted(**rules):
        game = Staged(**rules).roll("frog", "red")
        hint = POND.coach.hint(game.position)
        return hint.reason, hypot(*game.play(hint.event).position.tilt)

    (rivalry, steep), (partnership, gentle) = hinted(), hinted(together=True)
    assert (rivalry, partnership) == ("tricky", "near-middle")
    assert gentle < steep - 3


@pytest.mark.parametrize("rules", [{"together": True}, {"rounds": 45}])
def test_a_bot_stays_careful_when_the_game_is_sure_to_end(rules):
    position = Staged(**rules).place("frog", 0, 80).roll("frog", "smiley").position
    late = position._replace(turns=80)
    assert all(POND.bots["clever"]().choose(late, Random(seed)).x < 0 for seed in range(20))
