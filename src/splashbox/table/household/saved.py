"""Reading a household from a file or the store, and saving it."""

import json
from collections.abc import Callable, Iterable
from typing import Any, cast

from splashbox.core.refusals import Refusal
from splashbox.games import GAMES
from splashbox.table.household.contents import Contents, Entry, checked_rule_set, only_keys_of
from splashbox.table.rooms.seats import check_name
from splashbox.table.shapes.households import (
    FreshPuzzle,
    PuzzleProgress,
    Stored,
    StoredPerson,
    StoredRuleSet,
)
from splashbox.table.store import Conflict, Store
from splashbox.table.validation import checker

_check_person, _check_rule_set = checker(StoredPerson), checker(StoredRuleSet)


def read_person(entry: Any, longest_name: int | None = None) -> StoredPerson:
    """An entry of `people`. Keys and games that we do not know are dropped."""
    _check_person(entry, "a person")
    person = only_keys_of(StoredPerson, entry)
    if "name" in person:
        person["name"] = name = person["name"][:longest_name]
        check_name(name, len(name))
    for key in person.keys() & {"puzzles", "help_declined"}:
        person[key] = {game: value for game, value in person[key].items() if game in GAMES}
    for game, progress in person.get("puzzles", {}).items():
        fresh = [only_keys_of(FreshPuzzle, each) for each in progress["fresh"]]
        person["puzzles"][game] = only_keys_of(PuzzleProgress, progress) | {"fresh": fresh}
    return cast("StoredPerson", person)


def read_rule_set(entry: Any) -> StoredRuleSet:
    """An entry of `rule_sets`."""
    _check_rule_set(entry, "a rule set")
    read = only_keys_of(Stored, entry) | ({} if entry.get("removed") else checked_rule_set(entry))
    return cast("StoredRuleSet", read)


def by_id(entries: Iterable[Entry]) -> dict[str, Entry]:
    """A list as `Contents` holds it."""
    return {entry["id"]: entry for entry in entries}


def _read_document(text: str) -> Contents:
    """Every entry that a file of all games could bring back. The rest is set aside as damaged."""
    try:
        lists = json.loads(text)
        people, rule_sets = list(lists["people"]), list(lists["rule_sets"])
        damaged = list(map(str, lists.get("damaged", ())))
    except (ValueError, LookupError, TypeError):
        return Contents(damaged=(text,))

    def whole(entries: list[Any], read: Callable[[Any], Entry]) -> dict[str, Entry]:
        found = []
        for entry in entries:
            try:
                found.append(read(entry))
            except Refusal:
                damaged.append(json.dumps(entry))
        return by_id(found)

    return Contents(whole(people, read_person), whole(rule_sets, read_rule_set), tuple(damaged))


async def load(store: Store, household: str | None) -> tuple[Contents, int]:
    """A household's contents and their version, which is 0 before the first edit."""
    found = await store.read_household(household) if household else None
    return (_read_document(found.text), found.version) if found else (Contents(), 0)


async def change(
    store: Store, household: str, decide: Callable[[Contents], Contents]
) -> tuple[Contents, Contents, int]:
    """Save what `decide` makes of the contents. If another saves first, it decides again.

    Gives the contents before and after, and the version.
    """
    while True:
        before, version = await load(store, household)
        after = decide(before)
        if after == before:
            return before, after, version
        lists = {
            "people": [*after.people.values()],
            "rule_sets": [*after.rule_sets.values()],
            "damaged": after.damaged,
        }
        try:
            await store.save_household(household, version + 1, json.dumps(lists))
        except Conflict:
            continue
        return before, after, version + 1
