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


class Reasons(dict[Code, str]):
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

SHARED_REASONS = Reasons[SharedRefusalCode](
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
