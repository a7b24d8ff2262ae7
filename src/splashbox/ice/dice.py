"""The two dice. A face is written as its picture and its pips: "hack 2"."""

import re

from splashbox.core.refusals import Unreadable, quote
from splashbox.core.values import read_count, read_list, read_text, read_word

ACTIONS = ("move", "hack", "fish")
WHITE_PICTURES = (*ACTIONS, "any")
BLUE_PICTURES = ("calm", "drop", "crystal")
MOST_FACES = 20
MOST_PIPS = 6


def split_face(face: str) -> tuple[str, int]:
    """A face's picture and its pips."""
    picture, pips = face.split()
    return picture, int(pips)


def read_white_face(value: object) -> str:
    """One face of the white die."""
    return _read_face(value, "white", WHITE_PICTURES, fewest_pips=1)


def read_blue_face(value: object) -> str:
    """One face of the blue die."""
    return _read_face(value, "blue", BLUE_PICTURES, fewest_pips=0)


def read_white_die(value: object, key: str) -> tuple[str, ...]:
    """The faces of the white die, as a house rule gives them."""
    faces = tuple(map(read_white_face, read_list(value, key, 1, MOST_FACES)))
    pictures = {split_face(face)[0] for face in faces}
    for action in ACTIONS:
        if not pictures & {action, "any"}:
            raise Unreadable(f'the {key} die needs a "{action}" or an "any" face')
    return faces


def read_blue_die(value: object, key: str) -> tuple[str, ...]:
    """The faces of the blue die, as a house rule gives them."""
    return tuple(map(read_blue_face, read_list(value, key, 0, MOST_FACES)))


def _read_face(value: object, die: str, pictures: tuple[str, ...], fewest_pips: int) -> str:
    parts = re.fullmatch(r"(\S+) ([0-9]{1,9})", read_text(value, f"a {die} face"))
    if not parts:
        example = f"{pictures[0]} 2"
        raise Unreadable(f'a {die} face is written like "{example}", not {quote(value)}')
    picture = read_word(parts[1], f"{die} picture", pictures)
    pips = read_count(int(parts[2]), f"the pips of a {die} face", fewest_pips, MOST_PIPS)
    return f"{picture} {pips}"
