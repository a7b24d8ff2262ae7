"""Which modules the site ships: those that its code can reach, and no others."""

import sys
from collections import defaultdict
from importlib.machinery import FrozenImporter
from modulefinder import ModuleFinder
from pathlib import Path

NEVER_RUN = """
    asyncio.windows_events asyncio.windows_utils encodings._win_cp_codecs
    argparse bz2 compression.zstd concurrent.futures.interpreter concurrent.futures.process
    doctest email getopt gettext gzip http importlib.metadata lzma multiprocessing pdb py_compile
    pydoc rlcompleter ssl sysconfig tarfile tracemalloc unittest urllib webbrowser xml
    _ast_unparse _py_abc _pydatetime _pyio _pyrepl _threading_local pyodide.console pyodide.http
    numpy.char numpy.core numpy.ctypeslib numpy.f2py numpy.fft numpy.ma numpy.matlib
    numpy.polynomial numpy.random numpy.testing
    splashbox.pond.physics.native
""".split()  # noqa: SIM905
"""Some function imports each of these, but the site calls none of those functions."""

ENCODINGS = """
    ascii cp437 latin_1 unicode_escape utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be
    utf_32_le
"""
LOADED_BY_NAME = [*(f"encodings.{name}" for name in ENCODINGS.split()), "_pylong"]
"""The interpreter loads these with no import statement."""


def find(at_start: list[str], folders: list[Path]) -> dict[str, list[Path]]:
    """The files of each archive: "boot" starts Python, "library" the table, and "numpy" is NumPy.

    `at_start` are the modules that Pyodide itself loads.
    """
    finder = ModuleFinder(list(map(str, folders)), excludes=[*NEVER_RUN, "numpy"])

    def reach(roots: list[str]) -> dict[str, Path]:
        for root in roots:
            finder.import_hook(root)
        files = {name: vars(module)["__file__"] for name, module in finder.modules.items()}
        return {
            name: Path(file)
            for name, file in files.items()
            if file and not FrozenImporter.find_spec(name)
        }

    from_files = [name for name in at_start if _is_in_library(name)]
    core = reach([*from_files, *LOADED_BY_NAME, "splashbox.device.host"])
    finder.excludes.remove("numpy")  # type: ignore[attr-defined]
    finder.badmodules.clear()
    more = reach(["numpy", "numpy.typing", "numpy._core._exceptions"])

    # A package's modules must all lie in one archive.
    archive_of = {_package(name): "library" for name in core}
    archive_of |= {_package(name): "boot" for name in from_files}
    archives = defaultdict(list)
    for name, file in more.items():
        archives[archive_of.get(_package(name), "numpy")].append(file)
    return archives


def _package(module: str) -> str:
    return module.partition(".")[0]


def _is_in_library(name: str) -> bool:
    spec = getattr(sys.modules[name], "__spec__", None)
    return bool(spec and spec.name == name and ".zip/" in (spec.origin or "")) and not any(
        f"{name}.".startswith(f"{unused}.") for unused in NEVER_RUN
    )
