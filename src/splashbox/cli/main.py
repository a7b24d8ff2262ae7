"""The `splashbox` command. Exit status 0 is success, 1 refused input, 2 wrong usage."""

import importlib
import io
import pkgutil
import sys
from collections import Counter
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperOption

from splashbox import __version__
from splashbox.cli import commands
from splashbox.cli.output import complain
from splashbox.core.refusals import Refusal
from splashbox.extras import MissingExtra


class RefusesRepeats(TyperCommand):
    """Refuses a second value for a flag that takes one, since only the last would count."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(args=list(args))
        for flag, times in Counter(given).items():
            if times > 1 and isinstance(flag, TyperOption) and not (flag.multiple or flag.is_flag):
                raise typer.BadParameter(f"it is given {times} times; give it once", ctx, flag)
        return super().parse_args(ctx, args)


app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

for _found in pkgutil.iter_modules(commands.__path__):
    app.command(cls=RefusesRepeats)(
        getattr(importlib.import_module(f"{commands.__name__}.{_found.name}"), _found.name)
    )


def _show_version(asked: bool) -> None:
    if asked:
        print(f"splashbox {__version__}")
        raise typer.Exit


@app.callback()
def splashbox(
    *,
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Ice Fishing and Wobbly Pond: two board games for children, with bots and a lab."""


def main() -> None:
    """Run the command line."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name may not fit the locale.
    try:
        app(prog_name="splashbox")
    except (Refusal, MissingExtra) as refusal:
        complain(str(refusal))
        sys.exit(1)
