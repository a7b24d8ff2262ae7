"""What can be known here of installing on other systems, from the packages' own metadata."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from hatch_build import is_new_enough

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))[
    "project"
]
PYTHONS = re.findall(r"Python :: (3\.\d+)", " ".join(PROJECT["classifiers"]))
HAS_MUJOCO = {
    "x86_64-pc-windows-msvc": True,
    "aarch64-pc-windows-msvc": False,
    "aarch64-apple-darwin": True,
    "x86_64-apple-darwin": False,
    "aarch64-manylinux_2_36": True,  # The 64-bit Raspberry Pi OS of 2023.
}


@pytest.mark.packaging
@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("platform", HAS_MUJOCO)
def test_every_dependency_has_a_wheel_and_mujoco_is_taken_where_it_has_one(platform, python):
    target = ["--python-platform", platform, "--python-version", python]
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--only-binary", ":all:", *target]
    wanted = "\n".join(PROJECT["dependencies"])
    result = subprocess.run(command, input=wanted, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    assert ("mujoco-core==" in result.stdout) == HAS_MUJOCO[platform]


def test_the_page_is_built_only_by_a_node_that_vite_runs_on():
    versions = ["v18.20.4", "v20.18.3", "v20.19.0", "v21.7.3", "v22.11.0", "v22.12.0", "v24.0.0"]
    assert list(filter(is_new_enough, versions)) == ["v20.19.0", "v22.12.0", "v24.0.0"]
