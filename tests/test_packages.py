"""The wheel and the git URL, each installed in a clean environment and played."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.server.client import Client
from tests.serving import Server

pytestmark = pytest.mark.packaging

ROOT = Path(__file__).parents[1]
IN_THE_C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def succeed(*command, **options):
    result = run(*command, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


class Installed(Server):
    """The command of another environment, where there is no Node and no UTF-8."""

    def __init__(self, scripts, folder):
        super().__init__(folder, command="play")
        self.program = [scripts / "splashbox"]

    def environment(self):
        return super().environment() | IN_THE_C_LOCALE | {"PATH": "", "PYTHONPATH": ""}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a git repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    listed = succeed("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        succeed("git", *command, cwd=folder)
    return folder


def play_both_games(scripts, folder):
    with Installed(scripts, folder) as server:
        page = server.http.get("/").text
        script = page.partition('src="')[2].partition('"')[0]
        assert server.http.get(script).headers["content-type"].startswith("text/javascript")
        ice = Client.host(server, "ice", [{"name": "Åse"}, {"bot": "champion"}])
        ice.play("start e4")
        ice.wait_for(awaits="roll")
        pond = Client.host(server, "pond", preset="dragonfly")
        assert pond.play({"do": "put", "x": 70, "y": 0})["position"]["tilt"][0] > 1
        assert " WARNING " not in server.output


def error_without_the_extra(scripts):
    return run(scripts / "python", "-c", "import splashbox.envs", cwd=scripts).stderr


def test_the_wheel_and_the_git_url_install_and_play(repository, tmp_path):
    # This makes the source distribution, and then the wheel out of that.
    succeed(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, repository)
    succeed(sys.executable, "-m", "venv", "--without-pip", tmp_path / "clean")
    scripts = tmp_path / "clean" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python", "--quiet"]

    # uv links the dependencies from its cache, where pip would unpack each of them again.
    [wheel] = tmp_path.glob("*.whl")
    succeed(find_uv_bin(), "pip", "install", "--python", scripts / "python", wheel)
    play_both_games(scripts, tmp_path / "from the wheel")
    assert "uv pip install --python" in error_without_the_extra(scripts)

    succeed(*pip, "uninstall", "--yes", "splashbox")
    succeed(*pip, "install", "--no-compile", f"git+{repository.as_uri()}")
    play_both_games(scripts, tmp_path / "from git")
    assert ' -m pip install "splashbox[envs]"' in error_without_the_extra(scripts)


def test_building_without_node_says_what_is_missing(repository, tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--wheel", "--outdir", tmp_path]
    result = run(*build, repository, env=os.environ | {"PATH": ""})
    assert result.returncode
    assert "needs Node.js 20.19, 22.12 or newer" in result.stdout + result.stderr
