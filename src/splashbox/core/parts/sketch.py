"""A flat picture made of a few shapes, for notebooks and for the environments' images."""

from html import escape
from typing import NamedTuple

Point = tuple[float, float]

INK = "#27384a"
SEAT_COLOURS = ("#c8372d", "#1f66c1", "#26783c", "#8a45b5")


class Circle(NamedTuple):
    """A filled circle."""

    centre: Point
    radius: float
    fill: str


class Polygon(NamedTuple):
    """A filled polygon."""

    corners: tuple[Point, ...]
    fill: str


class Label(NamedTuple):
    """A short text, centred on a point."""

    centre: Point
    text: str
    size: float
    fill: str = INK


Shape = Circle | Polygon | Label


class Sketch(NamedTuple):
    """Shapes in pixels from the top left, painted in order. Its size depends on the rules alone."""

    width: int
    height: int
    shapes: list[Shape]

    def as_svg(self) -> str:
        """The picture as an SVG element."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{self.height}" '
            f'viewBox="0 0 {self.width} {self.height}" font-family="sans-serif" '
            f'text-anchor="middle">{"".join(map(_svg, self.shapes))}</svg>'
        )


def rectangle(left: float, top: float, right: float, bottom: float, fill: str) -> Polygon:
    """An upright rectangle."""
    return Polygon(((left, top), (right, top), (right, bottom), (left, bottom)), fill)


def score_row(scores: tuple[int, ...], width: float, y: float) -> list[Shape]:
    """Each seat's number in its colour, with its score beside it."""
    shapes: list[Shape] = []
    for seat, score in enumerate(scores):
        x = width * (seat + 0.5) / len(scores)
        shapes += [*seat_mark(seat, (x - 16, y), 11), Label((x + 14, y), str(score), 16)]
    return shapes


def seat_mark(seat: int, centre: Point, radius: float) -> list[Shape]:
    """A seat's number on its colour."""
    return [Circle(centre, radius, SEAT_COLOURS[seat]), Label(centre, str(seat), 14, "#ffffff")]


def _svg(shape: Shape) -> str:
    match shape:
        case Circle((x, y), radius, fill):
            return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:g}" fill="{fill}"/>'
        case Polygon(corners, fill):
            points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
            return f'<polygon points="{points}" fill="{fill}"/>'
        case Label((x, y), text, size, fill):
            return (
                f'<text x="{x:.1f}" y="{y:.1f}" dy="0.35em" font-size="{size:g}" fill="{fill}">'
                f"{escape(text)}</text>"
            )
