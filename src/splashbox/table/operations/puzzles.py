"""Puzzles: a child's path, opening her next one, and trying again.

A puzzle is played in an ordinary room. A child has one such room for each game. It is stored
outside her household's list, and is found by a receipt that is made of her id.
"""

import random
from typing import Any

from splashbox.core.game import Game
from splashbox.core.parts.puzzles import Puzzle
from splashbox.core.values import read_word
from splashbox.games import GAMES, game_named
from splashbox.puzzles import trail
from splashbox.table.household import contents, saved
from splashbox.table.household.contents import Contents
from splashbox.table.household.progress import Progress
from splashbox.table.operations.opening import first_row
from splashbox.table.operations.operation import operation
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms.live import LiveRoom
from splashbox.table.rooms.log import household_summaries
from splashbox.table.rooms.seats import Seat
from splashbox.table.rooms.state import RoomState, Setup, TakeBack, Update
from splashbox.table.shapes.households import Overview, StoredPerson, Trail
from splashbox.table.shapes.requests import NewPuzzle, Undo
from splashbox.table.shapes.rooms import Room
from splashbox.table.store import Conflict, Opening
from splashbox.table.table import Table
from splashbox.table.tokens import Caller, digest, fresh


@operation("GET", "/api/trails/{game}")
async def get_trail(table: Table, caller: Caller, *, game: str, child: str) -> Trail:
    """A child's path through a game's puzzles."""
    household, played = caller.household(), game_named(game)
    person = await _child(table, household, child)
    progress = Progress(person, played)
    if not progress.next_on_trail():
        table.fresh_puzzles.prepare(played, progress.next_stage())
    room = await _room_of(table, _receipt(household, person["id"], played))
    return progress.describe(room.state.setup.puzzle if room else None)


@operation("GET", "/api/household/people/{id}/overview")
async def get_overview(table: Table, caller: Caller, *, id: str) -> list[Overview]:
    """For each game, the ideas that a child has met, her games, and what might suit her next."""
    household, _ = await saved.load(table.store, caller.household())
    child = _known(household, id)
    played = [
        summary["game"]
        for summary in await household_summaries(table.store, caller.tokens)
        if summary["over"] and not summary["tutorial"]
        if any(household.person(player["id"]) is child for player in summary["players"])
    ]
    return [Progress(child, game).overview(played.count(name)) for name, game in GAMES.items()]


@operation("POST", "/api/puzzles")
async def open_puzzle(table: Table, caller: Caller, *, body: NewPuzzle) -> Room:
    """A child's room for a puzzle, by default her next one. She finds it as she left it."""
    household, game = caller.household(), game_named(body["game"])
    game.check_installed()
    while True:
        child = await _child(table, household, body["child"])
        receipt = _receipt(household, child["id"], game)
        room = await _room_of(table, receipt)
        current = room.state.setup.puzzle if room else None
        if current and current.id == body.get("skip"):
            await note_puzzle(table, household, child["id"], current, solved=False)
            child = await _child(table, household, child["id"])
        progress = Progress(child, game)
        puzzle = await _choose(table, game, progress, body.get("puzzle"), current)
        if not (room and current and current.id == puzzle.id and room.state.verdict != "solved"):
            if room:
                await table.delete(room.state.setup.id)
            try:
                room = await _open(table, household, child, puzzle, body)
            except Conflict:  # Another of her requests was first.
                continue
        _prepare_next(table, game, child, puzzle)
        return room.describe(caller.tokens)


@operation("POST", "/api/rooms/{id}/retry")
async def retry_puzzle(table: Table, caller: Caller, *, id: str, body: Undo) -> Room:
    """Take back every move in a puzzle."""
    room = await table.room(id)

    async def decide(state: RoomState) -> Update:
        state.check_host(caller.tokens)
        state.check_version(body["version"])
        if not (state.setup.puzzle and state.undoable):
            raise TableRefusal("nothing-to-undo")
        state.check_space(table.settings.max_room_events)
        return TakeBack(state.undoable[0].events)

    snapshot = await room.change(decide, caller.receipt(body["version"]))
    return room.describe_change(caller.tokens, snapshot)


async def note_puzzle(
    table: Table, household: str, child_id: str, puzzle: Puzzle[Any], *, solved: bool
) -> None:
    """Add a puzzle to a child's progress, unless she has been removed."""
    game = GAMES[puzzle.start.game]

    def decide(before: Contents) -> Contents:
        child = before.person(child_id)
        return _with_puzzle(before, child, game, puzzle, solved=solved) if child else before

    await saved.change(table.store, household, decide)


async def delete_puzzle_rooms(table: Table, household: str, child_id: str) -> None:
    """Delete a child's puzzle rooms, which hold her name."""
    for game in GAMES.values():
        if room_id := await table.store.room_opened_by(_receipt(household, child_id, game)):
            await table.delete(room_id)


def _receipt(household: str, child_id: str, game: Game[Any]) -> str:
    return digest(f"puzzle {household} {child_id} {game.name}")


def _known(household: Contents, child_id: str) -> StoredPerson:
    if child := household.person(child_id):
        return child
    raise TableRefusal("no-person")


async def _child(table: Table, household: str, child_id: str) -> StoredPerson:
    return _known((await saved.load(table.store, household))[0], child_id)


def _with_puzzle(
    before: Contents, child: StoredPerson, game: Game[Any], puzzle: Puzzle[Any], *, solved: bool
) -> Contents:
    after = Progress(child, game).after(puzzle, solved=solved)
    return contents.merge(before, Contents(people={child["id"]: after}))


async def _room_of(table: Table, receipt: str) -> LiveRoom | None:
    """Her puzzle room. A damaged one is deleted, since her progress is kept elsewhere."""
    room_id = await table.store.room_opened_by(receipt)
    try:
        return await table.current(room_id) if room_id else None
    except TableRefusal as refusal:
        if not room_id or refusal.code not in ("no-room", "damaged-room"):
            raise
        await table.delete(room_id)
        return None


async def _choose(
    table: Table,
    game: Game[Any],
    progress: Progress,
    wanted: str | None,
    current: Puzzle[Any] | None,
) -> Puzzle[Any]:
    on_trail = {puzzle.id: puzzle for puzzle in trail(game)}
    if wanted is not None:
        known = on_trail | ({current.id: current} if current else {})
        return known[read_word(wanted, "puzzle", known)]
    if following := progress.next_on_trail(current):
        return following
    if current and not progress.is_done(current.id):
        return current
    stage = progress.next_stage()
    # While the first fresh ones are still being made, she gets one of the trail's again.
    others = [each for each in on_trail.values() if not current or each.id != current.id]
    again = random.choice([puzzle for puzzle in others if puzzle.stage == stage])
    return await table.fresh_puzzles.take(game, stage) or again


def _prepare_next(table: Table, game: Game[Any], child: StoredPerson, puzzle: Puzzle[Any]) -> None:
    """Begin to make what follows this puzzle, whether she solves it or passes over it."""
    alone = Contents(people={child["id"]: child})
    for solved in (True, False):
        after = _with_puzzle(alone, child, game, puzzle, solved=solved).people[child["id"]]
        progress = Progress(after, game)
        if not progress.next_on_trail():
            table.fresh_puzzles.prepare(game, progress.next_stage())


async def _open(
    table: Table, household: str, child: StoredPerson, puzzle: Puzzle[Any], body: NewPuzzle
) -> LiveRoom:
    start = puzzle.start
    game = GAMES[start.game]
    hers = Seat(child.get("name", ""), child.get("colour"), child.get("picture"), id=child["id"])
    friends = [
        Seat("", each.get("colour"), each.get("picture")) for each in body.get("friends", ())
    ]
    seats = (hers, *friends, *[Seat()] * start.players)[: start.players]
    setup = Setup(fresh(), game, start.rules, fresh(), digest(fresh()), household)
    setup = setup._replace(puzzle=puzzle, ends_stage=Progress(child, game).ends_stage(puzzle))
    row = await first_row(table, setup, seats, puzzle.scene)
    await table.store.open_room(Opening(row, receipt=_receipt(household, child["id"], game)))
    return await table.room(setup.id)
