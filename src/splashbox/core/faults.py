"""What can be wrong with a file or a value in it. The page says the same in its own language."""

from collections.abc import Iterable
from typing import Literal

from splashbox.core.refusals import Reasons, Unreadable, closest, quote

FaultCode = Literal[
    # The file.
    "cannot-open",
    "too-large",
    "not-unicode",
    "empty",
    "cut-off",
    "line-too-long",
    "too-deep",
    # A value.
    "not-text",
    "not-whole",
    "not-number",
    "not-finite",
    "not-switch",
    "not-list",
    "not-object",
    "out-of-range",
    "too-many-digits",
    "wrong-length",
    "wrong-form",
    "repeated-key",
    "missing-key",
    "misspelt",
    "unknown-word",
    # A record.
    "not-json",
    "newer-format",
    "rules-for-record",
    # House rules.
    "not-toml",
    "curly-quotes",
    "needs-quotes",
    "comma-in-number",
    "colon-for-equals",
    "other-game",
    "no-game",
    "record-for-rules",
    # A file of all games.
    "not-a-shelf",
    "shelf-for-record",
]

FAULTS = Reasons[FaultCode](
    {
        "cannot-open": "the file cannot be read: {why}",
        "too-large": "the file is larger than {limit:,} bytes",
        "not-unicode": "this is not Unicode text; save the file as UTF-8",
        "empty": "the file is empty",
        "cut-off": "the last line is cut off",
        "line-too-long": "the line is longer than {limit:,} characters",
        "too-deep": "lists and objects are nested too deeply: more than {limit} levels",
        "not-text": "{what} must be text, not {value}",
        "not-whole": "{what} must be a whole number, not {value}",
        "not-number": "{what} must be a number, not {value}",
        "not-finite": "{what} must be a finite number, not {value}",
        "not-switch": "{what} must be true or false, not {value}",
        "not-list": "{what} must be a list, not {value}",
        "not-object": "{what} must be an object with keys, not {value}",
        "out-of-range": "{what} must be from {low:,} to {high:,}, not {value}",
        "too-many-digits": "a number has more than {limit} digits",
        "wrong-length": "{what} must have {wanted} entries, not {count}",
        "wrong-form": "{what} must be {meaning}, not {value}",
        "repeated-key": "the key {word} is repeated",
        "missing-key": "{what} needs the key {word}{advice}",
        "misspelt": "unknown {what} {word}; did you mean {suggestion}?",
        "unknown-word": "unknown {what} {word}; choose from {choices}",
        "not-json": "this is not JSON: {why} at column {column}",
        "newer-format": "format {format} is newer than this Splashbox, which reads {newest}",
        "rules-for-record": "this is a house-rules file, not a game's record",
        "not-toml": "this is not TOML: {why}",
        "curly-quotes": 'text needs straight quotes, like "this"',
        "needs-quotes": "text needs quotes; did you mean {suggestion}?",
        "comma-in-number": "a number takes no comma: write 0.5 for a half and 1000 for a thousand",
        "colon-for-equals": "did you mean {suggestion}?",
        "other-game": "these are rules for {title}, not for {wanted}",
        "no-game": 'the file does not say its game; add a line such as game = "{game}"',
        "record-for-rules": "this is a game's record, not a house-rules file",
        "not-a-shelf": "this is not a file of all games, such as the parent's pages save",
        "shelf-for-record": "this is a file of all games, not one game's record or rules",
    }
)
fault = FAULTS.unreadable


def unknown(what: str, word: object, known: Iterable[str]) -> Unreadable:
    """Refuse a word that is not among the known ones, and suggest the nearest."""
    choices = list(known)
    if near := closest(word, choices):
        return fault("misspelt", what=what, word=quote(word), suggestion=quote(near))
    return fault("unknown-word", what=what, word=quote(word), choices=", ".join(choices))


def repeated(key: str) -> Unreadable:
    """Refuse a key that stands twice."""
    return fault("repeated-key", word=quote(key), key=key)


def missing(what: str, key: str, others: Iterable[str] = ()) -> Unreadable:
    """Refuse an object that lacks a key, of which one of its `others` may be a typo."""
    typo = closest(key, others)
    advice = f"; did you mean {quote(key)} for {quote(typo)}?" if typo else ""
    return fault("missing-key", what=what, word=quote(key), advice=advice)
