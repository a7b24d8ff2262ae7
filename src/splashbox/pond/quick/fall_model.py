"""How likely a move is to make something fall, as fitted to MuJoCo by `benchmarks.quick_fit`.

A *lean* is the disc's level moment as a complex number, scaled so that its length is 1 at load 1.
"""

from typing import NamedTuple


class FallModel(NamedTuple):
    """The disc tips if the peak of its swing is too steep. Else the new piece may tumble alone."""

    gentle_swing: float
    """How far the disc swings past its new lean after a gentle put, as a share of the change."""
    sudden_swing: float
    """The same after a lift, or after a piece is let go."""
    rush_swing: float
    """What rush 1 adds to that."""
    safe_peak: float
    """The chance of tipping rises evenly from nothing at this peak..."""
    fatal_peak: float
    """...to certainty at this one."""
    safe_distance: float
    """A piece that is put further out, in millimetres, topples over the rim."""
    perch_base: float
    """With the next two, the chance that a piece put on another one slides off the disc."""
    perch_per_mm: float
    perch_per_lean: float

    def swing(self, rush: float | None) -> float:
        """The overshoot after a put with this rush, or after a lift, which has None."""
        if rush == 0:
            return self.gentle_swing
        return self.sudden_swing + self.rush_swing * (rush or 0)

    def tip_chance(self, before: complex, after: complex, rush: float | None) -> float:
        """The chance that the disc tips as its lean changes."""
        peak = abs(after + self.swing(rush) * (after - before))
        if peak <= self.safe_peak:
            return 0.0
        return min((peak - self.safe_peak) / (self.fatal_peak - self.safe_peak), 1.0)

    def tumble_chance(self, point: complex, lean: complex, perched: bool) -> float:
        """The chance that a piece which is put at this point falls, though the disc holds."""
        distance = abs(point)
        if distance > self.safe_distance:
            return 1.0
        if not perched:
            return 0.0
        chance = self.perch_base + self.perch_per_mm * distance + self.perch_per_lean * abs(lean)
        return min(max(chance, 0.0), 1.0)


FALLS = FallModel(0.1, 0.2, 0.2, 0.95, 1.08, 118.5, -0.5, 0.005, 0.4)
