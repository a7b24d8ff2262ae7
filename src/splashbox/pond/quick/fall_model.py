"""How likely a move is to make something fall, as fitted to MuJoCo by `benchmarks.quick_fit`.

A *lean* is the disc's level moment as a complex number, scaled so that its length is 1 at load 1.
Points are complex numbers too, in millimetres.
"""

from typing import NamedTuple


class FallModel(NamedTuple):
    """The disc tips if the peak of its swing is too steep. Else the new piece may tumble alone."""

    gentle_swing: float
    """How far the disc swings past its new lean after a gentle put, as a share of the change."""
    sudden_swing: float
    """The same after a lift, or after a piece is let go."""
    safe_peak: float
    """The chance of tipping rises evenly from nothing at this peak..."""
    fatal_peak: float
    """...to certainty at this one."""
    heap_peak: float
    """What counts on top of the peak if some piece already lies on another."""
    perch_peak: float
    """The same if the new piece is perched: put on another one."""
    slide_peak: float
    """And what counts on top of that for each millimetre that it lies off that one's centre."""
    safe_distance: float
    """A piece topples over the rim if it is put further out than this..."""
    rim_per_lean: float
    """...less this much for each unit of lean toward it..."""
    rim_per_perch: float
    """...and, if it is perched, less this much..."""
    rim_per_slide: float
    """...and this much for each millimetre that it lies further out than the one below."""

    def chances(
        self,
        before: complex,
        after: complex,
        rush: float | None,
        point: complex,
        perch: complex | None,
        heaped: bool,
    ) -> tuple[float, float]:
        """The chance that the disc tips, and the chance that only the new piece tumbles off.

        `perch` leads to the point from the piece below it. A lift has no rush, and its point is 0.
        """
        swing = self.gentle_swing if rush == 0 else self.sudden_swing
        peak = abs(after + swing * (after - before)) + heaped * self.heap_peak
        tumbling = 0.0
        if distance := abs(point):
            beyond = distance - self.safe_distance + self.rim_per_lean * _along(after, point)
            if perch is not None:
                peak += self.perch_peak + self.slide_peak * abs(perch)
                beyond += self.rim_per_perch + self.rim_per_slide * _along(perch, point)
            if beyond > -_RIM_BLUR:
                tumbling = min((beyond + _RIM_BLUR) / (2 * _RIM_BLUR), 1.0)
        if peak <= self.safe_peak:
            return 0.0, tumbling
        tipping = min((peak - self.safe_peak) / (self.fatal_peak - self.safe_peak), 1.0)
        return tipping, (1 - tipping) * tumbling


def _along(vector: complex, point: complex) -> float:
    """How much of a vector points the way from the centre to a point."""
    return (vector / point).real * abs(point)


_RIM_BLUR = 0.3
"""The chance of toppling rises from nothing to certainty within twice this many millimetres."""

FALLS = FallModel(
    gentle_swing=0.0817,
    sudden_swing=0.1506,
    safe_peak=0.9963,
    fatal_peak=1.0363,
    heap_peak=0.0754,
    perch_peak=0.019,
    slide_peak=0.0037,
    safe_distance=116.7952,
    rim_per_lean=1.9154,
    rim_per_perch=0.6747,
    rim_per_slide=0.4513,
)
