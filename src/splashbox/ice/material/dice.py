"""The two dice. A face is written as its picture and its pips: "hack 2"."""

import re
from typing import Literal, cast, get_args

from splashbox.core.refusals import quote
from splashbox.core.values import read_count, read_list, read_text, read_word
from splashbox.ice.material.unreadable import unreadable

WhitePicture = Literal["move", "hack", "fish", "any"]
BluePicture = Literal["calm", "drop", "crystal"]

WHITE_PICTURES: tuple[WhitePicture, ...] = get_args(WhitePicture)
BLUE_PICTURES: tuple[BluePicture, ...] = get_args(BluePicture)
MOST_FACES = 20
MOST_PIPS = 6

_DICE = {"white": (WHITE_PICTURES, 1), "blue": (BLUE_PICTURES, 0)}
"""Each die's pictures, and the fewest pips on one of its faces."""


def possible_faces(die: str) -> tuple[str, ...]:
    """Every face that house rules may put on a die."""
    pictures, fewest = _DICE[die]
    return tuple(f"{one} {pips}" for one in pictures for pips in range(fewest, MOST_PIPS + 1))


def worth(white: str, blue: str | None) -> tuple[WhitePicture, int, BluePicture]:
    """The action, the pips and the weather that a pair of faces gives."""
    action, white_pips = white.split()
    weather, blue_pips = (blue or "calm 0").split()
    pips = int(white_pips) + int(blue_pips)
    return cast(WhitePicture, action), pips, cast(BluePicture, weather)


def read_white_die(value: object, key: str) -> tuple[str, ...]:
    """The faces of the white die, as a house rule gives them."""
    faces = tuple(read_face(face, "white") for face in read_list(value, key, 1, MOST_FACES))
    pictures = {face.split()[0] for face in faces}
    for action in WHITE_PICTURES[:-1]:
        if not pictures & {action, "any"}:
            raise unreadable("action-missing", action=action)
    return faces


def read_blue_die(value: object, key: str) -> tuple[str, ...]:
    """The faces of the blue die, as a house rule gives them."""
    return tuple(read_face(face, "blue") for face in read_list(value, key, 0, MOST_FACES))


def read_face(value: object, die: str) -> str:
    """One face of the white or the blue die."""
    pictures, fewest_pips = _DICE[die]
    parts = re.fullmatch(r"(\S+) ([0-9]{1,9})", read_text(value, f"a {die} face"))
    if not parts:
        raise unreadable("not-a-face", die=die, example=f"{pictures[0]} 2", value=quote(value))
    picture = read_word(parts[1], f"{die} picture", pictures)
    pips = read_count(int(parts[2]), f"the pips of a {die} face", fewest_pips, MOST_PIPS)
    return f"{picture} {pips}"
