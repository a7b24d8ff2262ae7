"""Games of Wobbly Pond, told move by move. The test says where pieces come to rest."""

import pytest

import splashbox
from splashbox.pond.material.disc import point_on

POND = (10.0, 10.0)
FEW = {"frogs": 1, "butterflies": 1, "bees": 1}
FLY = "dragonfly-1"


def pond(players=2, **rules):
    return splashbox.new_game("pond", players, rules=rules)


def roll(game, animal, colour):
    return game.apply({"do": "roll", "animal": animal, "colour": colour})


def middle_of(field):
    return point_on(field, 0.5, 85)


def put(game, field, **what_happens):
    x, y = middle_of(field)
    return rest(game.apply({"do": "put", "x": x, "y": y}), **what_happens)


def lift(game, piece, **what_happens):
    return rest(game.apply({"do": "lift", "piece": piece}), **what_happens)


def rest(game, fall=(), into_pond=()):
    points = {pose.piece: (pose.x, pose.y) for pose in game.poses}
    if game.move.put:
        points[game.move.piece] = (game.move.put.x, game.move.put.y)
    points |= dict.fromkeys(into_pond, POND)
    poses = {piece: [*at, 7, 1, 0, 0, 0] for piece, at in points.items() if piece not in fall}
    return game.apply({"do": "rest", "poses": poses, "fell": list(fall)})


def placed(game, *animals_and_fields):
    """Whole turns in which an animal is put on a field, and nothing slides."""
    for animal, field in animals_and_fields:
        colour = ("red", "yellow", "blue", "pink", "white")[field // 2]
        game = put(roll(game, animal, colour), field)
    return game


def splash(game):
    """A whole turn in which a bee is put on red, and falls off alone."""
    rolled = roll(game, "bee", "red")
    return put(rolled, 0, fall=[rolled.move.piece])


def fields(game):
    (puts,) = game.legal()
    return set(puts.fields)


def lifts(game):
    return {event.piece for event in game.legal()}


def on_disc(game):
    return {pose.piece for pose in game.poses}


def only_ends(game):
    return [event.do for event in game.legal()] == ["end"]


def refusal(game, **event):
    with pytest.raises(splashbox.Illegal) as caught:
        game.apply(event)
    return caught.value
