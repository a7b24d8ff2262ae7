"""A program that follows the manual works: its examples run, and the names that it shows exist."""

import ast
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
import typer

import splashbox
from splashbox.cli.main import app
from tests.command import python
from tests.serving import Server

ROOT = Path(__file__).parents[2]
PAGES = {
    page.name: page.read_text("utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
}
COMMANDS = typer.main.get_command(app).commands
NEEDS_A_LISTENER = re.compile(r"^splashbox (play|serve)|--cluster")


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)


def commands(page):
    lines = "".join(examples(page, "sh")).replace("\\\n", " ").splitlines()
    return [line for line in lines if line.startswith("splashbox ")]


def names_in_table(page, title):
    """The names in the first column of the table with this title."""
    (rows,) = re.findall(rf"^\| {title} \|.*\n.*\n((?:\|.*\n)+)", PAGES[page], re.MULTILINE)
    cells = [row.split("|")[1] for row in rows.splitlines()]
    return [name for cell in cells for name in re.findall(r"`(\w+)", cell)]


@pytest.mark.parametrize("page", sorted(page for page in PAGES if examples(page, "python")))
def test_a_pages_programs_run(page, tmp_path):
    assert python("\n".join(examples(page, "python")), tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(
    "page",
    sorted(page for page in PAGES if not all(map(NEEDS_A_LISTENER.search, commands(page)))),
)
def test_a_pages_commands_run_with_fewer_games(page, tmp_path):
    for folder in ("examples", "tests/golden"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "tests/golden/database-0001.sqlite", tmp_path / "games.db")
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command in commands(page):
        if not NEEDS_A_LISTENER.search(command):
            short = re.sub(r"--games \d+", "--games 4", command)
            run = subprocess.run(
                short, shell=True, cwd=tmp_path, env=os.environ | path, capture_output=True
            )
            assert run.returncode == 0, (command, run.stderr.decode())


def test_every_flag_that_is_shown_with_a_command_belongs_to_it():
    spans = re.findall(r"`(splashbox [a-z]+[^`]*)`", "".join(PAGES.values()))
    shown = [*spans, *(command for page in PAGES for command in commands(page))]
    assert len(shown) > 20
    for line in shown:
        _, name, *words = shlex.split(line, comments=True)
        known = {flag for one in COMMANDS[name].params for flag in one.opts + one.secondary_opts}
        assert set(re.findall(r"--[a-z-]+", " ".join(words))) <= {*known, "--help"}, line


def test_the_python_api_has_every_name_that_is_shown():
    pond = splashbox.new_game("pond")
    owners = {
        "function": splashbox,
        "member": pond,
        "member of a `Record`": splashbox.new_record("ice", ["Ada", "Bo"]),
        "member of an `IceView`": splashbox.new_game("ice").view,
        "member of a `PondView`": pond.apply(splashbox.nature(pond, Random(1))).view,
    }
    for title, owner in owners.items():
        assert [name for name in names_in_table("api.md", title) if not hasattr(owner, name)] == []


def test_a_server_has_every_route_and_every_key_of_a_room_that_is_shown(tmp_path):
    def without_names(path):
        return re.sub(r"\{\w+\}", "{}", path)

    shown = re.findall(r"`(GET|POST|PUT|DELETE) (/api/[^`?]*)", PAGES["http.md"])
    (body,) = re.findall(r"/api/rooms -d '(.*)'", PAGES["http.md"])
    with Server(tmp_path) as server:
        paths = server.http.get("/openapi.json").json()["paths"]
        room = server.http.post("/api/rooms", content=body).json()
    routes = {(method.upper(), without_names(path)) for path in paths for method in paths[path]}
    assert len(shown) > 20
    assert {(method, without_names(path)) for method, path in shown} <= routes
    assert {*names_in_table("http.md", "key"), *names_in_table("formats.md", "key")} <= room.keys()


def test_the_manuals_bot_is_the_example():
    def logic(source):
        (bot,) = (node for node in ast.parse(source).body if isinstance(node, ast.ClassDef))
        return [ast.unparse(node) for node in ast.walk(bot) if isinstance(node, ast.Return)]

    (shown,) = [example for example in examples("api.md", "python") if "class Angler" in example]
    assert logic(shown) == logic((ROOT / "examples/ice_bot.py").read_text("utf-8"))
