"""Builds the page into the wheel, so that installing a wheel needs no Node."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PAGE = "splashbox/server/page"
NEEDS_NODE = (
    "Building Splashbox's page needs Node.js 20.19, 22.12 or newer, with npm, from "
    "https://nodejs.org. A ready-made wheel has the page inside and needs no Node, and the "
    "Splashbox site needs no installing at all."
)


class PageHook(BuildHookInterface[Any]):
    """Builds in a scratch copy of `web`, which leaves a checkout as it was."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        web = Path(self._scratch.name, "web")
        if version != "editable":
            build_page(root / "web", web, web / "built")
            build_data["force_include"][str(web / "built")] = PAGE
        elif not (root / "src" / PAGE / "index.html").exists():
            build_page(root / "web", web, root / "src" / PAGE)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def is_new_enough(node_version: str) -> bool:
    """Whether Vite runs on this Node, named as in "v20.19.0"."""
    major, minor = map(int, node_version.lstrip("v").split(".")[:2])
    return (major, minor) >= ((20, 19) if major == 20 else (22, 12))


def build_page(source: Path, scratch: Path, page: Path) -> None:
    """Install the page's dependencies in `scratch`, and build it into `page`."""
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        raise SystemExit(f"Node.js was not found. {NEEDS_NODE}")
    version = subprocess.check_output([node, "--version"], encoding="ascii").strip()
    if not is_new_enough(version):
        raise SystemExit(f"Node.js {version} is too old. {NEEDS_NODE}")
    shutil.copytree(source, scratch, ignore=shutil.ignore_patterns("node_modules"))
    for arguments in (["ci"], ["run", "build", "--", "--outDir", str(page)]):
        if subprocess.run([npm, *arguments], cwd=scratch, check=False).returncode:
            raise SystemExit(f"Building the page failed in `npm {arguments[0]}`; see above.")
