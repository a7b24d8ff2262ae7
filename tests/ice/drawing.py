"""Positions of Ice Fishing, drawn as `print(position)` draws them.

A hole is its floe's letter, then `o` open, `x` emptied, `*` frozen, `~` thawed, and a seat.
"""

import pytest

import splashbox


def position(drawing, rolled=None, weather="calm 0", **rules):
    rows = [line.split() for line in drawing.strip().splitlines()]
    marks = [cell[1:] for row in rows for cell in row]

    def holes(*signs):
        return sum(1 << i for i, mark in enumerate(marks) if set(mark) & set(signs))

    figures = tuple(filter(None, map(holes, "0123")))
    rules = {
        "board": ["".join(cell[0] for cell in row) for row in rows],
        "white": [rolled or "any 1", "any 1"],
        "blue": [weather],
    } | rules
    game = splashbox.new_game("ice", len(figures), rules=rules)
    hacked = holes("o", "x", "*")
    broken = sum(floe for floe in game.setup.board.floes.values() if floe & hacked)
    game = game.changed(
        figures=figures,
        taken=sum(figures),
        hacked=hacked,
        frozen=holes("*"),
        thawed=holes("~"),
        broken=broken,
        emptied=holes("x"),
        awaits="roll",
        pips=0,
    )
    return game.apply({"do": "roll", "white": rolled, "blue": weather}) if rolled else game


def play(game, *moves):
    """Apply moves such as "hack b2", "thaw C", "catch 2 0", "roll any 1" and "end"."""
    for move in moves:
        verb, *words = move.split()
        if verb == "catch":
            values = {"small": int(words[0]), "big": int(words[1])}
        elif verb == "roll":
            values = {"white": " ".join(words[:2]), "blue": " ".join(words[2:]) or "calm 0"}
        else:
            values = {"floe" if place.isupper() else "hole": place for place in words}
        game = game.apply({"do": verb, **values})
    return game


def places(game, verb):
    return {event.place for event in game.legal() if event.do == verb}


def verbs(game):
    return {event.do for event in game.legal()}


def refusal(game, move):
    with pytest.raises(splashbox.Illegal) as caught:
        play(game, move)
    return caught.value
