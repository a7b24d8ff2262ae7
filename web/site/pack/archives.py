"""Writes the site's Python as bytecode. It runs on Pyodide, since bytecode is not portable."""

import gzip
import importlib.util
import io
import marshal
import zipfile
from pathlib import Path
from tempfile import mkdtemp

from .modules import find


def pack(at_start: list[str], library: str, wheels: str, source: str, built: str) -> None:
    """Write the three archives, and NumPy's licences."""
    unpacked, ours, out = Path(mkdtemp()), Path(source), Path(built)
    roots = [unpacked, ours, Path(__file__).with_name("added")]
    for archive in (Path(library), *Path(wheels).glob("*.whl")):
        zipfile.ZipFile(archive).extractall(unpacked)
    archives = find(at_start, roots)
    archives["library"] += ours.glob("splashbox/*/bots/*.json")
    archives["library"] += ours.glob("splashbox/*/puzzles/trail.jsonl")
    for name, files in archives.items():
        _write(out / f"{name}.bin", files, roots)
    [licence] = unpacked.glob("numpy-*/licenses/LICENSE.txt")
    others = [file for file in sorted(licence.parent.glob("*/**/*")) if file.is_file()]
    (out / "numpy.txt").write_bytes(b"\n\n".join(file.read_bytes() for file in (licence, *others)))


def _write(target: Path, files: list[Path], roots: list[Path]) -> None:
    """A zip that is gzipped as a whole: smaller, and the browser unpacks it faster than Python."""
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for file in sorted(files):
            name = next(str(file.relative_to(root)) for root in roots if file.is_relative_to(root))
            if file.suffix == ".py":
                archive.writestr(zipfile.ZipInfo(f"{name}c"), _bytecode(file, name))
            else:
                archive.writestr(zipfile.ZipInfo(name), file.read_bytes())
    target.write_bytes(gzip.compress(zipped.getvalue(), mtime=0))


def _bytecode(file: Path, name: str) -> bytes:
    """A .pyc that needs no source, without docstrings and assertions."""
    code = compile(file.read_bytes(), name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
