"""The Python API."""

from random import Random
from xml.etree import ElementTree

import pytest

import splashbox
from tests.command import python


def test_the_rules_load_neither_mujoco_nor_the_server(tmp_path):
    code = "import splashbox, sys; splashbox.new_game('pond').legal(); print(*sys.modules)"
    loaded = {name.partition(".")[0] for name in python(code, tmp_path).split()}
    assert "splashbox" in loaded
    assert not loaded & {"mujoco", "numpy", "fastapi", "pydantic", "sqlalchemy", "uvicorn"}


@pytest.mark.parametrize("game", ["ice", "pond"])
def test_a_position_prints_as_text_and_draws_itself_in_a_notebook(game):
    position = splashbox.new_game(game, 3)
    assert "scores 0, 0, 0" in str(position)
    assert len(ElementTree.fromstring(position._repr_svg_())) > 10


def test_natures_step_comes_from_the_callers_generator_and_only_when_it_is_awaited():
    position = splashbox.new_game("pond")
    assert splashbox.nature(position, Random(1)) == splashbox.nature(position, Random(1))
    assert len({splashbox.nature(position, Random(seed)) for seed in range(9)}) > 1
    with pytest.raises(splashbox.Illegal):
        splashbox.nature(splashbox.new_game("ice"), Random(1))
