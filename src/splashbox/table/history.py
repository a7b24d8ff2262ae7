"""A room's latest versions, kept for those who ask what they missed."""

from collections import deque

from splashbox.table.denials import Denied
from splashbox.table.state import State
from splashbox.table.tokens import Receipt
from splashbox.table.updates import Play, Update

KEPT_VERSIONS = 32


class Snapshot:
    """One version of a room, with the update that made it. Version 0 has none."""

    __slots__ = ("state", "update")

    def __init__(self, state: State, update: Update | None = None) -> None:
        self.state = state
        self.update = update

    def without_frames(self) -> "Snapshot":
        """The same, but for the motion, which takes far more memory than the rest."""
        if not isinstance(self.update, Play):
            return self
        still = (transition._replace(frames=None) for transition in self.update.transitions)
        return Snapshot(self.state, Play(tuple(still)))


class History:
    """The latest snapshots, and the version that each repeatable request made."""

    def __init__(self, first: State, receipt: Receipt | None) -> None:
        self._recent = deque([Snapshot(first)], maxlen=KEPT_VERSIONS)
        self._receipts = {receipt.key: (receipt.body, 0)} if receipt else {}

    @property
    def latest(self) -> Snapshot:
        """The current version."""
        return self._recent[-1]

    def add(self, state: State, update: Update, receipt: Receipt | None) -> None:
        """Note the next version."""
        self._recent.append(Snapshot(state, update))
        if receipt:
            self._receipts[receipt.key] = receipt.body, state.version

    def since(self, version: int | None) -> list[Snapshot]:
        """The versions after this one; none if they are no longer all here."""
        missed = 0 if version is None else self.latest.state.version - version
        return list(self._recent)[-missed:] if 0 < missed < len(self._recent) else []

    def made_by(self, receipt: Receipt | None) -> Snapshot | None:
        """What the request led to if it was made before, or the latest if that is long ago."""
        if receipt is None or receipt.key not in self._receipts:
            return None
        body, version = self._receipts[receipt.key]
        if body != receipt.body:
            raise Denied("key-reused")
        age = self.latest.state.version - version
        return self._recent[-1 - age] if age < len(self._recent) else Snapshot(self.latest.state)

    def drop_frames(self) -> None:
        """Forget all motion."""
        self._recent = deque(map(Snapshot.without_frames, self._recent), maxlen=KEPT_VERSIONS)
