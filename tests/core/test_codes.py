"""Every stable code has its sentence, and every preset that is named exists."""

from typing import get_args

import pytest

from splashbox.core import refusals
from splashbox.games import GAMES
from splashbox.ice.material import unreadable as ice
from splashbox.pond.material import house_rules as pond

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@each_game
def test_every_refusal_hint_and_ending_has_its_sentence(game):
    types = game.view.types
    assert set(get_args(types.refusal_code)) == set(game.refusals)
    assert set(get_args(types.hint_code)) == set(game.coach.reasons)
    assert set(get_args(types.ending_code)) == set(game.statistics.endings)


@pytest.mark.parametrize("module", [refusals, ice, pond], ids=["core", "ice", "pond"])
def test_every_fault_has_its_sentence(module):
    assert set(get_args(module.UnreadableCode)) == set(module.UNREADABLE)


@each_game
def test_the_featured_presets_and_the_one_after_the_tutorial_exist(game):
    assert {*game.featured_presets, game.tutorial.leads_to} <= game.presets.keys()
