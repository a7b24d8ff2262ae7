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
    perch_peak: float
    """What counts on top of the peak if the piece is perched: put on another one."""
    safe_distance: float
    """A piece topples over the rim if it is put further out than this, in millimetres..."""
    rim_per_lean: float
    """...less this much for each unit of lean."""
    perch_base: float
    """With the next two, the chance that a perched piece slides off the disc alone."""
    perch_per_mm: float
    perch_per_lean: float

    def chances(
        self, before: complex, after: complex, rush: float | None, distance: float, perched: bool
    ) -> tuple[float, float]:
        """The chance that the disc tips, and the chance that only the new piece tumbles off.

        A lift has no rush, and no distance from the centre.
        """
        swing = (
            self.gentle_swing if rush == 0 else self.sudden_swing + self.rush_swing * (rush or 0)
        )
        peak, lean = abs(after + swing * (after - before)), abs(after)
        tumbling = 0.0
        if perched:
            peak += self.perch_peak
            tumbling = self.perch_base + self.perch_per_mm * distance + self.perch_per_lean * lean
            tumbling = 0.0 if tumbling < 0 else min(tumbling, 1.0)
        if distance > self.safe_distance - self.rim_per_lean * lean:
            tumbling = 1.0
        if peak <= self.safe_peak:
            return 0.0, tumbling
        tipping = min((peak - self.safe_peak) / (self.fatal_peak - self.safe_peak), 1.0)
        return tipping, (1 - tipping) * tumbling


FALLS = FallModel(
    gentle_swing=0.0864,
    sudden_swing=0.1442,
    rush_swing=0.0133,
    safe_peak=0.959,
    fatal_peak=1.0618,
    perch_peak=0.0752,
    safe_distance=118.5176,
    rim_per_lean=1.8076,
    perch_base=-0.5244,
    perch_per_mm=0.0048,
    perch_per_lean=0.4458,
)
