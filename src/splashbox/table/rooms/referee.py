"""The part of play that no player decides: dice, catches, settling, and turns that must end."""

from contextlib import suppress

from splashbox.core.events import END, LAST_ROUND, Event
from splashbox.core.game import not_natures_turn
from splashbox.core.parts.puzzles import Verdict
from splashbox.core.position import PLAYER, ROLL, Position
from splashbox.core.refusals import SHARED_REFUSALS, Refusal
from splashbox.core.values import fold, read_object
from splashbox.games import GAMES
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms import jobs
from splashbox.table.rooms.state import Play, RoomState, Setup, Transition, must_end
from splashbox.table.runner import Background, JobFailed, Priority, Runner, run_job

_NATURES_VERBS = {verb for game in GAMES.values() for verb in game.nature_verbs}
_LOADING_SECONDS = 60.0


def verb_of(event: dict[str, object]) -> str | None:
    """The verb of what a client sent as an event, if it has one."""
    verb = event.get("do") or read_object(event, "an event").get("do")  # It may be "Do".
    return fold(verb) if isinstance(verb, str) else None


def read_move(state: RoomState, verb: str | None, event: dict[str, object]) -> Event | None:
    """A client's event, or None if it asks for the dice."""
    if state.verdict:
        raise SHARED_REFUSALS.illegal("game-over")
    if state.setup.puzzle and verb == LAST_ROUND.do:
        raise SHARED_REFUSALS.illegal("not-a-move")
    if verb not in _NATURES_VERBS:
        return state.setup.game.read_event(event)
    if verb != ROLL or len(event) > 1:
        raise TableRefusal("natures-event", verb=verb)
    if state.position.awaits != ROLL:
        raise not_natures_turn(state.position)
    return None


def _applied(position: Position, event: Event) -> Transition:
    return Transition(position, event, position.apply(event))


class Referee:
    """Completes moves."""

    def __init__(self, runner: Runner, background: Background) -> None:
        self._runner = runner
        self._background = background
        self._prepared: set[str] = set()

    async def play(self, state: RoomState, event: Event | None) -> Play:
        """A player's event, or for None the dice, and all that follows by itself."""
        position, played = state.position, []
        if event is not None:
            played.append(_applied(position, event))
        else:
            if state.wish_is_due(position):  # The wish came while this roll was awaited already.
                played.append(_applied(position, LAST_ROUND))
            played.append(await self._nature(state.setup, played[-1].after if played else position))
        play = await self.follow_up(state.setup, played[-1].after)
        played += play.transitions
        if state.wish_is_due(played[-1].after):
            played.append(_applied(played[-1].after, LAST_ROUND))
        return play._replace(transitions=tuple(played))

    async def follow_up(self, setup: Setup, position: Position) -> Play:
        """What happens until a player must choose or roll, or the game is over.

        In a puzzle the dice fall by themselves, and play stops at a verdict.
        """
        played: list[Transition] = []
        while not (verdict := await self._verdict(setup, position)):
            if position.awaits is None or (position.awaits == ROLL and not setup.puzzle):
                break
            if position.awaits != PLAYER:
                played.append(await self._nature(setup, position))
            elif must_end(position):
                played.append(_applied(position, END))
            else:
                break
            position = played[-1].after
        return Play(tuple(played), verdict=verdict)

    async def _verdict(self, setup: Setup, position: Position) -> Verdict | None:
        if setup.puzzle is None:
            return None
        return await run_job(self._runner, Priority.MOVE, jobs.verdict, setup.puzzle, position)

    def prepare(self, state: RoomState) -> None:
        """Load a game's physics before the first move needs it."""
        game = state.setup.game
        if game.simulated_verbs and game.name not in self._prepared and state.position.awaits:
            self._prepared.add(game.name)
            self._background.start(self._warm_up(state.position))

    async def _warm_up(self, position: Position) -> None:
        with suppress(JobFailed, Refusal):  # The first real move fails alike, and says why.
            await self._runner.run(Priority.MOVE, jobs.warm_up, position, timeout=_LOADING_SECONDS)

    async def _nature(self, setup: Setup, position: Position) -> Transition:
        event = setup.game.tutorial.script(position) if setup.tutorial else None
        if setup.puzzle:
            event = setup.game.puzzles.script(setup.puzzle, position)
        frames = None
        if event is None and position.awaits in setup.game.simulated_verbs:
            event, frames = await run_job(self._runner, Priority.MOVE, jobs.nature, position)
        elif event is None:
            event, frames = jobs.nature(position)
        return Transition(position, event, position.apply(event), frames)
