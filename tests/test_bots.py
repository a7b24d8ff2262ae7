"""What holds for every bot and coach, in every game. benchmarks/ladder.py measures strength."""

from random import Random
from string import ascii_uppercase

import pytest

import splashbox
from splashbox.core.parts.bots import LEVELS
from splashbox.core.position import win_shares
from splashbox.games import GAMES
from splashbox.own_bots import import_bot

ODD_RULES = [
    ("ice", 2, {"board": ["ABC"], "diagonals": False, "small_fish": 0, "big_fish": 1}),
    ("ice", 4, {"board": ["ABCDD"], "blue": ["drop 0"], "drops": 100}),
    ("ice", 3, {"reach": "figure", "blue": ["crystal 1"], "crystals": 100, "fish_to_end": 3}),
    ("ice", 2, {"board": [row * 26 for row in ascii_uppercase], "small_fish": 1000}),
    ("ice", 2, {"white": ["any 6"], "blue": ["drop 6"], "fish_to_end": 4}),
    ("pond", 4, {"frogs": 1, "butterflies": 1, "bees": 1, "stiffness": 0.03}),
    (
        "pond",
        3,
        {"variant": "no-drops", "frogs": 8, "butterflies": 8, "direction": "anticlockwise"},
    ),
    ("pond", 2, {"variant": "dragonfly", "stiffness": 0.5, "drops_to_end": 10}),
    ("pond", 3, {"variant": "travel"}),
    ("ice", 3, {"rounds": 2, "head_start": [0, 14], "finish_round": True}),
    ("ice", 2, {"together": True, "rounds": 3, "fish_to_end": 2000}),
    ("pond", 2, {"rounds": 4, "umbrellas": [5], "finish_round": True, "variant": "no-drops"}),
    ("pond", 4, {"together": True, "umbrellas": [0, 1], "variant": "dragonfly"}),
]


def played(position, levels, seed, events=10_000):
    """Every position of a game between bots."""
    rng, bots = Random(seed), [splashbox.make_bot(position.game, level) for level in levels]
    positions = [position]
    while position.awaits and len(positions) <= events:
        if position.awaits == "player":
            position = position.apply(bots[position.turn].choose(position, rng))
        else:
            position = position.apply(splashbox.nature(position, rng, "quick"))
        positions.append(position)
    return positions


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("game", "players", "rules"), ODD_RULES)
def test_a_bot_plays_legally_by_any_rules_and_a_seed_repeats_it(game, players, rules, level):
    first = splashbox.new_game(game, players, rules=rules)
    positions = played(first, [level] * players, 1, events=20)
    assert len(positions) > 3
    assert played(first, [level] * players, 1, events=20) == positions


@pytest.mark.parametrize("level", LEVELS[:-1])
@pytest.mark.parametrize(
    ("game", "preset"), [(name, preset) for name, game in GAMES.items() for preset in game.presets]
)
def test_equal_bots_finish_under_every_preset(game, preset, level):
    for players in (2, 4):
        first = splashbox.new_game(game, players, preset=preset)
        assert played(first, [level] * players, players)[-1].outcome


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("clever", "easy")])
def test_a_level_beats_the_one_below(game, better, worse):
    first, wins = splashbox.new_game(game), 0
    for seed in range(60):
        levels = [worse, better] if seed % 2 else [better, worse]
        wins += win_shares(played(first, levels, seed)[-1])[seed % 2]
    assert wins > 33


@pytest.mark.parametrize(("game", "players", "rules"), ODD_RULES)
def test_chances_add_up_and_a_hint_is_legal_with_a_reason(game, players, rules):
    coach = GAMES[game].coach
    positions = played(splashbox.new_game(game, players, rules=rules), ["easy"] * players, 2, 60)
    for position in positions:
        chances = coach.win_chances(position)
        whole = chances[0] * players if position.rules.together else 1
        assert (len(chances), sum(chances)) == (players, pytest.approx(whole))
        assert max(chances) <= 1
        assert min(chances) >= 0
    for position in [p for p in positions if p.awaits == "player"][::5]:
        hint = coach.hint(position)
        assert position.apply(hint.event) != position
        assert coach.reasons[hint.reason].format(**hint.details)


@pytest.mark.parametrize("game", GAMES)
def test_late_in_a_game_the_chances_favour_whoever_goes_on_to_win(game):
    given = []
    for seed in range(30):
        positions = played(splashbox.new_game(game), ["easy"] * 2, seed)
        late = GAMES[game].coach.win_chances(positions[len(positions) * 3 // 4])
        given.append(sum(map(float.__mul__, win_shares(positions[-1]), map(float, late))))
        assert GAMES[game].coach.win_chances(positions[-1]) == win_shares(positions[-1])
    assert sum(given) / len(given) > 0.55


def test_an_own_bot_whose_module_exits_is_refused_by_name(tmp_path, monkeypatch):
    (tmp_path / "quitter.py").write_text("raise SystemExit(0)")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(splashbox.Unreadable, match='the bot "quitter:Bot": SystemExit'):
        import_bot("quitter:Bot")
