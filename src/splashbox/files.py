"""Opening the two kinds of file that people keep: records and house rules."""

import os
from typing import Any

from splashbox.core import records, rule_files
from splashbox.core.game import Game
from splashbox.core.records import LARGEST_RECORD, Record
from splashbox.core.refusals import Refusal
from splashbox.core.rule_files import LARGEST_RULE_FILE, RuleFile
from splashbox.core.text_files import read_bytes
from splashbox.games import GAMES, game_named


def parse_record(content: str | bytes) -> Record:
    """Replay a record's text or bytes. A `Refusal` carries the line."""
    return records.parse_record(content, game_named)


def read_record(path: str | os.PathLike[str]) -> Record:
    """Replay a record's file. A `Refusal` carries the file and the line."""
    try:
        return parse_record(read_bytes(path, LARGEST_RECORD))
    except Refusal as refusal:
        raise refusal.at(file=os.fspath(path)) from None


def parse_rule_file(
    content: str | bytes, game: Game[Any] | None = None, preset: str | None = None
) -> RuleFile:
    """Read the text or bytes of a house-rules file. A `Refusal` carries the line."""
    return rule_files.parse_rule_file(content, GAMES, game, preset)


def read_rule_file(
    path: str | os.PathLike[str], game: Game[Any] | None = None, preset: str | None = None
) -> RuleFile:
    """Read a house-rules file. A `Refusal` carries the file and the line."""
    try:
        return parse_rule_file(read_bytes(path, LARGEST_RULE_FILE), game, preset)
    except Refusal as refusal:
        raise refusal.at(file=os.fspath(path)) from None
