"""No flag is ignored in silence."""

from collections import Counter
from typing import Any

from typer.core import TyperCommand, TyperOption

from splashbox.cli.output import complain


class WarnsOfRepeats(TyperCommand):
    """Says so when a flag that takes one value is given several."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(args=list(args))
        for flag, times in Counter(given).items():
            if times > 1 and isinstance(flag, TyperOption) and not (flag.multiple or flag.is_flag):
                complain(f"warning: {flag.opts[0]} is given {times} times; only the last counts")
        return super().parse_args(ctx, args)
