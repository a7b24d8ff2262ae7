"""The two ways in which Splashbox says no: it cannot read something, or the rules forbid it."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Literal, Self, TypeVar

Code = TypeVar("Code", bound=str)

_LONGEST_QUOTE = 60


class Refusal(ValueError):
    """Input that Splashbox does not accept. Nothing has changed.

    `reason` is for people. `code` is stable, and with `details` lets a page say the same in
    another language. `file` and `line` say where the input stood, if it came from a file.
    """

    def __init__(
        self, reason: str, code: str = "unreadable", details: Mapping[str, object] | None = None
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.code = code
        self.details = dict(details or {})
        self.file: str | None = None
        self.line: int | None = None

    def at(self, *, file: str | None = None, line: int | None = None) -> Self:
        """Note where the refused input stood, unless that is known already."""
        self.file = self.file or file
        self.line = self.line or line
        return self

    def about(self, key: str) -> Self:
        """Note which key of the input is refused."""
        self.details["key"] = key
        return self

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else None]))
        return f"{place}: {self.reason}" if place else self.reason


class Unreadable(Refusal):
    """Something that is no event, record or set of house rules."""


class Illegal(Refusal):
    """A well-formed event that the rules do not allow in this position."""


NotInstalledCode = Literal["no-physics"]


class NotInstalled(Refusal):
    """This computer lacks something that a game needs. Its code is a `NotInstalledCode`."""


class Refusals(dict[Code, str]):
    """Refusals: the English sentence for each stable code."""

    def illegal(self, code: Code, **details: object) -> Illegal:
        """The refusal with this code, its sentence filled in from `details`."""
        return Illegal(self[code].format(**details), code, details)

    def unreadable(self, code: Code, **details: object) -> Unreadable:
        """The same for input that cannot be read. Its code stands in `details["fault"]`."""
        return Unreadable(self[code].format(**details), details={"fault": code, **details})


SharedRefusalCode = Literal[
    "game-over", "roll-first", "no-roll-due", "last-round-already", "no-round-yet", "not-a-move"
]

SHARED_REFUSALS = Refusals[SharedRefusalCode](
    {
        "game-over": "the game is over",
        "roll-first": "the dice must be rolled first",
        "no-roll-due": "no roll is due",
        "last-round-already": "this round is the last one already",
        "no-round-yet": "the last round cannot be called before the first roll",
        "not-a-move": "calling the last round is no player's move",
    }
)


def quote(value: object) -> str:
    """Show a user's value in a message: short, and without control characters."""
    if isinstance(value, str):
        cut = value[:_LONGEST_QUOTE] + "…" * (len(value) > _LONGEST_QUOTE)
        return f'"{printable(cut)}"'
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, Mapping):
        return "an object"
    return printable(str(value)[:_LONGEST_QUOTE])


def printable(text: str) -> str:
    """Spell out what a terminal would obey or hide, such as escapes and line breaks."""
    joiners = "\u200c\u200d"  # Part of ordinary spelling in several scripts, and of emoji.
    return "".join(
        char if char.isprintable() or char in joiners else ascii(char)[1:-1] for char in text
    )


def closest(word: object, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a typo of."""
    near = get_close_matches(str(word)[:_LONGEST_QUOTE].lower(), list(known), n=1)
    return near[0] if near else None


UnreadableCode = Literal[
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

UNREADABLE = Refusals[UnreadableCode](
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
unreadable = UNREADABLE.unreadable


def unknown(what: str, word: object, known: Iterable[str]) -> Unreadable:
    """Refuse a word that is not among the known ones, and suggest the nearest."""
    choices = list(known)
    if near := closest(word, choices):
        return unreadable("misspelt", what=what, word=quote(word), suggestion=quote(near))
    return unreadable("unknown-word", what=what, word=quote(word), choices=", ".join(choices))


def repeated(key: str) -> Unreadable:
    """Refuse a key that stands twice."""
    return unreadable("repeated-key", word=quote(key), key=key)


def missing(what: str, key: str, others: Iterable[str] = ()) -> Unreadable:
    """Refuse an object that lacks a key, of which one of its `others` may be a typo."""
    typo = closest(key, others)
    advice = f"; did you mean {quote(key)} for {quote(typo)}?" if typo else ""
    return unreadable("missing-key", what=what, word=quote(key), advice=advice)
