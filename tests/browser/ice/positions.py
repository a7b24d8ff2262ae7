"""Seeded positions for the tests of the ice's input. As a script it prints them for Vitest."""

import json
import sys
from itertools import count, islice
from random import Random

import splashbox
from splashbox.games import GAMES

SEAS = (
    {"preset": "classic"},
    {"preset": "little"},
    {"preset": "short-rod", "rules": {"diagonals": False, "drops": 1, "crystals": 1}},
    # A floe with a lake in it, floes of one hole, and a floe that is one hole wide.
    {"rules": {"board": ["AAABCD", "AEABFF", "AAABFG", "HHHHHG"], "white": ["any 3", "fish 1"]}},
)


def seeded_records(seed):
    """One game of random and easy moves. Gives its record each time that a player is awaited."""
    rng = Random(seed)
    names = ["", "", "", ""][: 2 + seed % 3]
    record = splashbox.new_record("ice", names, **SEAS[seed % len(SEAS)])
    bots = [splashbox.make_bot("ice", level) for level in ("random", "easy")]
    while (position := record.position).awaits:
        if position.awaits == "player":
            yield record
            record.play(rng.choice(bots).choose(position, rng))
        else:
            record.play(splashbox.nature(position, rng))


def sample(size, wanted=lambda position: True, every=7):
    """Positions from as many games as it takes, each with the text of its record."""
    records = (r for seed in count() for r in seeded_records(seed) if wanted(r.position))
    return [(r.position, r.text()) for r in islice(records, 0, size * every, every)]


def refusal(position, event):
    """The code with which the rules refuse an event, or None."""
    try:
        position.apply(event)
    except splashbox.Illegal as illegal:
        return illegal.code
    return None


def walks(position):
    """For each hole that a figure can walk to, the holes from which a shortest walk enters it."""
    start = GAMES["ice"].view.position(position)["figures"][position.turn : position.turn + 1]
    entered, ring = {hole: [] for hole in start}, dict.fromkeys(start, position)
    while ring:
        steps = [
            (hole, event.to_json()["hole"], here.apply(event))
            for hole, here in ring.items()
            for event in here.legal()
            if event.do == "step" and event.to_json()["hole"] not in entered
        ]
        for origin, hole, _ in steps:
            entered.setdefault(hole, []).append(origin)
        ring = {hole: after for _, hole, after in steps}
    return {hole: origins for hole, origins in entered.items() if origins}


def scene(position):
    """What the page is given."""
    players = [{"seat": seat, "name": f"Player {seat}"} for seat in range(position.players)]
    view, rules = GAMES["ice"].view.position(position), position.rules.to_json()
    return splashbox.summary(position) | {"position": view, "rules": rules, "players": players}


def clever_moves(games):
    """Each position of some classic games of two to four players, with `clever`'s move."""
    bot = splashbox.make_bot("ice", "clever")
    for seed in range(games):
        rng, position = Random(seed), splashbox.new_game("ice", 2 + seed % 3)
        while position.awaits:
            event = (bot.choose if position.awaits == "player" else splashbox.nature)(position, rng)
            if position.awaits == "player":
                yield {"scene": scene(position), "move": event.to_json()}
            position = position.apply(event)


def described(position):
    """The page's scene, and what the rules themselves answer at every hole."""
    holes = [
        {"hole": f"{chr(97 + column)}{row}", "floe": floe}
        for row, floes in enumerate(position.rules.board, 1)
        for column, floe in enumerate(floes)
    ]
    places = {"start": "hole", "step": "hole", "hack": "hole", "fish": "hole"}
    places |= {"freeze": "hole", "thaw": "floe"}
    return {
        "scene": scene(position),
        "walks": walks(position),
        "refusals": {
            verb: {at["hole"]: refusal(position, {"do": verb, key: at[key]}) for at in holes}
            for verb, key in places.items()
        },
    }


if __name__ == "__main__":
    if sys.argv[1] == "clever":
        print(json.dumps(list(clever_moves(games=9))))
    else:
        print(json.dumps([described(position) for position, _ in sample(300)]))
