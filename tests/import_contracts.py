"""A contract for import-linter that finds the games by itself, so a new one needs no entry."""

import re
import tomllib
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from importlinter import Contract, ContractCheck, fields, output

ROOT = "splashbox"


class Games(Contract):
    """Every package that the layers do not name is a game.

    A game imports nothing of ours but `core`, has no import circle, and is imported only by
    `allowed_importers`.
    """

    allowed_importers = fields.ListField(fields.StringField())

    def check(self, graph, verbose):
        games = graph.find_children(ROOT) - _layers() - {f"{ROOT}.__main__"}
        faults = [fault for game in sorted(games) for fault in self._faults(graph, game)]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check):
        for fault in check.metadata["faults"]:
            output.print_error(fault)

    def _faults(self, graph, game):
        if f"{game}.game" not in graph.modules:
            yield f"{game} is neither a game nor in the layers"
            return
        inside = graph.find_descendants(game) | {game}
        imports = {module: graph.find_modules_directly_imported_by(module) for module in inside}
        for module in sorted(inside):
            for imported in imports[module] - inside:
                if _within(imported, [ROOT]) and not _within(imported, [f"{ROOT}.core"]):
                    yield f"{module} imports {imported}"
            for importer in graph.find_modules_that_directly_import(module) - inside:
                if not _within(importer, self.allowed_importers):
                    yield f"{importer} imports {module}"
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            yield f"a circle: {' -> '.join(reversed(error.args[1]))}"


def _within(module, packages):
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def _layers():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    layers = project["tool"]["importlinter"]["contracts"][0]["layers"]
    return {f"{ROOT}.{name}" for name in re.findall(r"\w+", " ".join(layers))}
