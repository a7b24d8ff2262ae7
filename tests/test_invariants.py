"""What holds in every position of every game, whatever the house rules."""

import copy
import pickle
from random import Random

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import splashbox
from splashbox.core.events import END, LAST_ROUND
from splashbox.core.position import can_call_last_round, current_round
from splashbox.games import GAMES
from splashbox.ice.material import events as ice
from splashbox.pond.material import events as pond
from splashbox.pond.material.disc import point_on
from splashbox.pond.material.pieces import DRAGONFLY, KIND_OF, pose_of
from splashbox.pond.rules.moves import moving_pieces

FAMILY = {"rounds": st.integers(0, 6), "finish_round": st.booleans(), "together": st.booleans()}


class Ice:
    rules = st.fixed_dictionaries(
        {},
        optional={
            "board": st.sampled_from([["AAB", "CDB"], ["ABCDE"], ["AABB", "CCDD", "CEED"]]),
            "blue": st.sampled_from([[], ["drop 0", "crystal 6"]]),
            "small_fish": st.integers(0, 20),
            "big_fish": st.integers(1, 5),
            "fish_to_end": st.integers(1, 20),
            "drops": st.integers(0, 2),
            "crystals": st.integers(0, 2),
            "reach": st.just("figure"),
            "diagonals": st.just(False),
            "head_start": st.lists(st.integers(0, 3), max_size=4),
            **FAMILY,
        },
    )
    nature = staticmethod(splashbox.nature)

    @staticmethod
    def candidates(position):
        board = position.setup.board
        actions = [ice.Action(verb, hole) for verb in ice.HOLE_VERBS for hole in board.holes]
        actions += [ice.Action(verb, floe) for verb in ice.FLOE_VERBS for floe in board.floes]
        return {action: action in position.legal() for action in [*actions, END]} | {
            position.setup.rolls[0]: position.awaits == "roll",
            ice.Catch(0, 0): position.awaits == "catch",
        }

    @staticmethod
    def check_conservation(position, first):
        rules = position.rules
        assert position.small_left + sum(position.small) == rules.small_fish + sum(first.scores)
        assert position.big_left + sum(position.big) == rules.big_fish
        assert min(position.small_left, position.big_left) >= 0
        assert position.frozen.bit_count() <= rules.crystals
        assert position.setup.board.count_floes(position.thawed) <= rules.drops
        assert not (position.frozen | position.emptied) & ~position.hacked
        assert len(set(position.figures)) == len(position.figures)
        assert not position.taken & position.thawed


class Pond:
    rules = st.fixed_dictionaries(
        {},
        optional={
            **{kind: st.integers(1, 3) for kind in ("frogs", "butterflies", "bees")},
            "direction": st.just("anticlockwise"),
            "drops_to_end": st.integers(1, 4),
            "umbrellas": st.lists(st.integers(0, 2), max_size=4),
            **FAMILY,
        },
    )

    @staticmethod
    def nature(position, rng):
        """Rests by the rules but by no physics, so that rare branches come up."""
        if position.awaits == "roll":
            return splashbox.nature(position, rng)
        pieces = moving_pieces(position)
        fell = tuple(p for p in pieces if rng.random() < 0.5) if rng.random() < 0.15 else ()
        nearest = 51 if fell else 40
        return pond.Rest(
            tuple(
                pose_of(
                    piece,
                    *point_on(0, 10 * rng.random(), rng.uniform(nearest, 119)),
                    7.0,
                    (1.0, 0.0, 0.0, 0.0),
                )
                for piece in pieces
                if piece not in fell
            ),
            fell,
        )

    @staticmethod
    def candidates(position):
        legal = position.legal()
        fields = [field for event in legal if event.do == "put" for field in event.fields]
        return (
            {event: event in legal for event in [*pond.LIFTS.values(), END]}
            | {pond.Put(*point_on(field, 0.5, 80)): field in fields for field in range(10)}
            | {pond.Put(0, 0): False, pond.ROLLS[0]: position.awaits == "roll"}
        )

    @staticmethod
    def check_conservation(position, first):
        out = [*moving_pieces(position), *filter(None, [position.held])]
        assert len(set(out)) == len(out)
        for index, kind in enumerate(("frog", "butterfly", "bee")):
            piled = [pile[index] for pile in position.stock.piles]
            assert min(piled) >= 0
            left = sum(piled) + [KIND_OF[piece] for piece in out].count(kind)
            dealt = sum(pile[index] for pile in first.stock.piles)
            # In `no-drops`, what falls on an umbrella leaves the game.
            sheltered = position.stock.umbrellas != first.stock.umbrellas
            assert (
                left <= dealt
                if sheltered and position.rules.variant == "no-drops"
                else left == dealt
            )
        if position.awaits:
            assert (DRAGONFLY in out) == (position.rules.variant == "dragonfly")


KNOWLEDGE = {"ice": Ice, "pond": Pond}
SEEDED = settings(max_examples=14, derandomize=True, database=None, deadline=None)
each_preset = pytest.mark.parametrize(
    ("game", "preset"), [(name, preset) for name, game in GAMES.items() for preset in game.presets]
)


def played(data, game, preset):
    """A record of random play, and its random generator."""
    rules, players = data.draw(KNOWLEDGE[game].rules), data.draw(st.integers(2, 4))
    try:
        record = splashbox.new_record(game, ["Ada"] * players, preset=preset, rules=rules)
    except splashbox.Unreadable:  # Values that make no game together.
        reject()
    rng = Random(data.draw(st.integers(0, 2**32)))
    while (position := record.position).awaits and len(record.events) < 200:
        if can_call_last_round(position) and rng.random() < 0.005:
            record.play(LAST_ROUND)
        elif position.awaits != "player":
            record.play(KNOWLEDGE[game].nature(position, rng))
        else:
            event = rng.choice(position.legal())
            record.play(event.at_random(rng) if event.do == "put" else event)
    return record


@each_preset
@SEEDED
@given(data=st.data())
def test_fish_and_pieces_are_conserved(game, preset, data):
    positions = list(played(data, game, preset).positions())
    for position in positions:
        KNOWLEDGE[game].check_conservation(position, positions[0])


@each_preset
@SEEDED
@given(data=st.data())
def test_an_awaited_player_always_has_an_action_and_an_ended_game_an_outcome(game, preset, data):
    for position in played(data, game, preset).positions():
        assert bool(position.legal()) == (position.awaits == "player")
        assert len(set(position.legal())) == len(position.legal())
        assert bool(position.outcome) == (position.awaits is None)
        assert LAST_ROUND not in position.legal()
        if position.outcome and position.rules.together:
            assert len(position.outcome.winners) in (0, position.players)
        elif position.outcome:
            assert position.outcome.winners


@each_preset
@SEEDED
@given(data=st.data())
def test_no_game_outlasts_its_last_round_and_a_finished_round_is_whole(game, preset, data):
    for position in played(data, game, preset).positions():
        assert current_round(position) <= (position.last_round or current_round(position))
    if position.outcome and position.outcome.reason != "empty-sea":
        finishes = position.rules.finish_round and not position.rules.together
        if finishes or position.outcome.reason == "last-round":
            assert position.turns == position.last_round * position.players


@each_preset
@SEEDED
@given(data=st.data())
def test_every_legal_event_applies_and_any_other_is_refused_with_a_reason(game, preset, data):
    for position in list(played(data, game, preset).positions())[::-7]:
        candidates = KNOWLEDGE[game].candidates(position)
        for event, is_legal in (candidates | {LAST_ROUND: can_call_last_round(position)}).items():
            if is_legal:
                assert position.apply(event) != position
            else:
                with pytest.raises(splashbox.Illegal) as refused:
                    position.apply(event)
                assert refused.value.code in GAMES[game].refusals


@each_preset
@SEEDED
@given(data=st.data())
def test_a_record_replays_to_the_same_position_which_copies_and_pickles(game, preset, data):
    record = played(data, game, preset)
    again = splashbox.parse_record(record.text())
    assert (again.position, again.text()) == (record.position, record.text())
    assert pickle.loads(pickle.dumps(record.position)) == record.position
    assert hash(copy.deepcopy(record.position)) == hash(record.position)
