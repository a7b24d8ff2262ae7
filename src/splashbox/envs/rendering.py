"""A position as text or as an array of pixels."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from splashbox.core.parts.sketch import Circle, Label, Polygon
from splashbox.core.position import Position
from splashbox.games import GAMES

RENDER_MODES = ["ansi", "human", "rgb_array"]
Rendering = str | NDArray[np.uint8] | None


def render(position: Position, mode: str | None) -> Rendering:
    """The position in a render mode. "human" prints the text."""
    if mode == "human":
        print(position, end="\n\n")
    if mode != "rgb_array":
        return str(position) if mode == "ansi" else None
    width, height, shapes = GAMES[position.game].sketch(position)
    image = Image.new("RGB", (width, height))
    pen = ImageDraw.Draw(image)
    for shape in shapes:
        match shape:
            case Circle(centre, radius, fill):
                pen.circle(centre, radius, fill)
            case Polygon(corners, fill):
                pen.polygon(corners, fill)
            case Label(centre, text, size, fill):
                pen.text(centre, text, fill, anchor="mm", font_size=size)
    return np.array(image)
