"""Links and QR codes that open a rule set on a Splashbox site."""

import json
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlencode

import segno

from splashbox.core.refusals import printable
from splashbox.files.rule_files import LONGEST_NAME
from splashbox.lab.reports.tables import shortened
from splashbox.lab.rule_sets import RuleSet

_PIXELS_A_SQUARE = 3


class Link(NamedTuple):
    """A rule set's name on the tablet, its address, and that address as a picture."""

    name: str
    address: str
    qr_code: str | None
    """None for an address that is too long for any QR code."""


def link_to(rule_set: RuleSet, site: str) -> Link:
    """The link starts from the nearest preset, which keeps its QR code coarse."""
    game, title = rule_set.game, rule_set.title
    if rule_set.path:  # A tablet has no use for the file's suffix.
        title = title.replace(Path(rule_set.path).name, Path(rule_set.path).stem, 1)
    name = shortened(printable(title), LONGEST_NAME)

    def query(preset: str) -> str:
        changes = rule_set.changes_from(game.rules(preset))
        rules = {"rules": json.dumps(changes, separators=(",", ":"))} if changes else {}
        return urlencode({"preset": preset, **rules, "name": name}, quote_via=quote)

    page = site.partition("#")[0]
    address = f"{page}#/setup/{game.name}?{min(map(query, game.presets), key=len)}"
    try:
        code = segno.make_qr(address)
    except segno.DataOverflowError:
        return Link(name, address, None)
    return Link(name, address, code.svg_data_uri(scale=_PIXELS_A_SQUARE, light="white"))
