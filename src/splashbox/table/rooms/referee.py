"""The part of play that no player decides: dice, catches, settling, and turns that must end."""

from contextlib import suppress

from splashbox.core.events import END, Event
from splashbox.core.game import not_natures_turn
from splashbox.core.position import PLAYER, ROLL, Position
from splashbox.core.refusals import Refusal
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
    if verb not in _NATURES_VERBS:
        return state.setup.game.read_event(event)
    if verb != ROLL or len(event) > 1:
        raise TableRefusal("natures-event", verb=verb)
    if state.position.awaits != ROLL:
        raise not_natures_turn(state.position)
    return None


class Referee:
    """Completes moves."""

    def __init__(self, runner: Runner, background: Background) -> None:
        self._runner = runner
        self._background = background
        self._prepared: set[str] = set()

    async def play(self, state: RoomState, event: Event | None) -> Play:
        """A player's event, or for None the dice, and all that follows by itself."""
        position = state.position
        if event is None:
            first = await self._nature(state.setup, position)
        else:
            first = Transition(position, event, position.apply(event))
        return Play((first, *await self.follow_up(state.setup, first.after)))

    async def follow_up(self, setup: Setup, position: Position) -> list[Transition]:
        """What happens until a player must choose or roll, or the game is over."""
        transitions = []
        while position.awaits not in (None, ROLL):
            if position.awaits != PLAYER:
                transitions.append(await self._nature(setup, position))
            elif must_end(position):
                transitions.append(Transition(position, END, position.apply(END)))
            else:
                break
            position = transitions[-1].after
        return transitions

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
        frames = None
        if event is None and position.awaits in setup.game.simulated_verbs:
            event, frames = await run_job(self._runner, Priority.MOVE, jobs.nature, position)
        elif event is None:
            event, frames = jobs.nature(position)
        return Transition(position, event, position.apply(event), frames)
