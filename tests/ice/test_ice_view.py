"""The view tells the page the truth, so that the page needs no rule."""

from random import Random

import pytest
from pydantic import TypeAdapter

from splashbox.core.events import LAST_ROUND
from splashbox.ice.game import IceFishing
from splashbox.ice.material.events import FLOE_VERBS, Action, Catch, Roll
from splashbox.ice.page.view import VIEW
from splashbox.ice.rules.position import IcePosition
from tests.ice import drawing

GAME = IceFishing()


def walks(position: IcePosition) -> dict[str, list[str]]:
    """The steps to each hole that the view says can be walked to, read as the page reads them."""
    came_from = VIEW.position(position)["walks"]

    def path(name: str) -> list[str]:
        return [*path(came_from[name]), name] if name in came_from else []

    return {name: path(name) for name in came_from}


def fewest_steps(position: IcePosition) -> dict[str, int]:
    """The same, found by playing legal steps."""
    found, ring = {}, [position]
    while ring:
        before, ring = ring, []
        for moment in before:
            for event in moment.legal():
                if event.do == "step" and event.place not in found:
                    found[event.place] = position.pips - moment.pips + 1
                    ring.append(moment.apply(event))
    if found:
        found.pop(position.setup.board.name[position.figures[position.turn]], None)
    return found


@pytest.mark.parametrize(
    "rules", [{}, {"diagonals": False}, {"board": list("AABBCCDD")}, {"board": ["AABBCCDD"]}]
)
def test_walks_are_exactly_the_shortest_legal_ones(rules):
    rng = Random(1)
    position = GAME.start(GAME.rules(changes=rules), 3)
    walked = 0
    while position.awaits and position.turns < 60:
        TypeAdapter(VIEW.position_shape).validate_python(VIEW.position(position), strict=True)
        paths = walks(position)
        assert {hole: len(path) for hole, path in paths.items()} == fewest_steps(position)
        for path in paths.values():
            walker = position
            for hole in path:
                walker = walker.apply(Action("step", hole))
                walked += 1
        acting = position.awaits == "player"
        event = rng.choice(position.legal()) if acting else GAME.nature()(position, rng)
        position = position.apply(event)
    assert walked


def test_an_event_is_shown_with_its_hole_and_whether_it_is_the_first_catch_there():
    position = GAME.start(GAME.rules(), 2)
    shown = []
    for event in [
        Action("start", "a1"),
        Action("start", "j8"),
        Roll("any 2", "calm 3"),
        Action("hack", "b1"),
        Action("hack", "b2"),
        Action("fish", "b1"),
        Catch(2, 1),
        Action("fish", "b1"),
        Catch(0, 0),
    ]:
        before, position = position, position.apply(event)
        shown.append(VIEW.shown(before, event, position))
    assert shown[0] == {"hole": "a1", "first": False}
    assert shown[6] == {"hole": "b1", "first": True}
    assert [step["first"] for step in shown[3:]] == [False, False, False, True, False, False]
    view = VIEW.position(position)
    assert (view["hacked"], view["emptied"], view["floes_left"]) == ("802", "2", 17)
    assert (view["small"], view["big"]) == ([2, 0], [1, 0])


def course(preset):
    rng, position = Random(2), GAME.start(GAME.rules(preset), 3)
    while position.awaits and position.turns < 25:
        acting = position.awaits == "player"
        event = rng.choice(position.legal()) if acting else GAME.nature()(position, rng)
        yield position, event
        position = position.apply(event)


def test_the_view_gives_the_refusal_of_every_hole_that_is_no_target():
    codes = set()
    for position, _ in course("classic"):
        board, why_not = position.setup.board, VIEW.position(position)["why_not"]
        assert {entry["verb"] for entry in why_not} >= {e.do for e in position.legal()} - {"end"}
        for verb in {entry["verb"] for entry in why_not}:
            for name, hole in board.holes.items():
                event = Action(verb, board.letter[hole] if verb in FLOE_VERBS else name)
                if event not in position.legal():
                    told = [e for e in why_not if e["verb"] == verb and int(e["holes"], 16) & hole]
                    assert told[0]["code"] == drawing.refusal(position, str(event)).code
                    codes.add(told[0]["code"])
    assert len(codes) >= 10


def test_every_event_has_its_declared_shape():
    shape = TypeAdapter(VIEW.types.event)
    for event in {LAST_ROUND, *(event for preset in GAME.presets for _, event in course(preset))}:
        assert shape.validate_python(event.to_json(), strict=True) == event.to_json()


def test_players_on_one_side_see_their_common_goal():
    rules = GAME.rules(changes={"head_start": [2, 3]})
    views = [VIEW.position(GAME.start(rules.changed({"together": on}), 3)) for on in (False, True)]
    assert [(view["goal"], view["needed"]) for view in views] == [(15, None), (45, 40)]


def test_the_view_keeps_the_faces_rolled_through_the_turn():
    rolled = drawing.position("A0 A B B1", "any 2", "drop 1")
    assert VIEW.position(drawing.play(rolled, "step b1"))["dice"] == ["any 2", "drop 1"]


def test_the_view_says_why_the_pips_or_the_end_of_the_turn_are_refused():
    def refusals(position):
        view = VIEW.position(position)
        return view["why_no_pips"], view["why_no_end"]

    rolled = drawing.position("A0 A B C1", "hack 1", "drop 0")
    assert refusals(rolled) == (None, "weather-first")
    assert refusals(drawing.play(rolled, "hack b1")) == ("no-pips", "weather-first")
    assert refusals(drawing.play(rolled, "thaw B")) == (None, None)


@pytest.mark.parametrize(
    ("rules", "rivals_big_fish", "result"),
    [
        ({}, 1, {"full_tubs": [0], "reason": "points"}),
        ({}, 2, {"full_tubs": [0], "reason": "big-fish"}),
        ({"big_points": 1}, 2, {"full_tubs": [0], "reason": "fish"}),
        ({"together": True, "fish_to_end": 2}, 1, {"full_tubs": [], "reason": "together"}),
        (
            {"together": True, "small_fish": 3, "big_fish": 0},
            0,
            {"full_tubs": [], "reason": "missing"},
        ),
    ],
)
def test_the_view_says_whose_tub_is_full_and_why_the_winners_won(rules, rivals_big_fish, result):
    rolled = drawing.position("A0 Ao B B1", "fish 1", **{"fish_to_end": 3} | rules)
    assert VIEW.position(rolled)["result"] is None
    over = drawing.play(rolled.changed(big=(0, rivals_big_fish)), "fish b1", "catch 3 0")
    assert VIEW.position(over)["result"] == result


@pytest.mark.parametrize("die", ["white", "blue"])
def test_the_longest_die_of_any_face_that_the_editor_offers_is_accepted(die):
    rule = GAME.classic.declared()[die]
    for face in rule.choices:
        faces = [face] * (rule.high - 1) + [rule.choices[-1]]
        assert list(getattr(GAME.rules(changes={die: faces}), die)) == faces
