"""The Python API, and the examples of it in the README and the docs."""

import ast
import re
import subprocess
import sys
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

import splashbox

ROOT = Path(__file__).parents[1]


def python(code, folder):
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=folder, capture_output=True, encoding="utf-8", check=False
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/environments.md"])
def test_a_pages_examples_run(page, tmp_path):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert examples
    assert python("\n".join(examples), tmp_path)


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


def test_the_manuals_bot_is_the_example():
    def logic(source):
        (bot,) = (node for node in ast.parse(source).body if isinstance(node, ast.ClassDef))
        return [ast.unparse(node) for node in ast.walk(bot) if isinstance(node, ast.Return)]

    page = (ROOT / "docs/api.md").read_text("utf-8")
    (shown,) = re.findall(r"```python\n(class Angler.*?)```", page, re.DOTALL)
    assert logic(shown) == logic((ROOT / "examples/ice_bot.py").read_text("utf-8"))
