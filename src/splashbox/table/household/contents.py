"""A household's people and rule sets as one document. Every change goes through `merge`."""

import json
import math
import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar, cast

from splashbox.core.house_rules import FEWEST_PLAYERS
from splashbox.core.refusals import missing
from splashbox.core.values import fold
from splashbox.files.rule_files import read_rules_name
from splashbox.games import game_named
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms.seats import check_name
from splashbox.table.shapes import households as shapes
from splashbox.table.shapes.households import (
    Household,
    HouseholdEdits,
    Person,
    PersonEdit,
    PuzzleProgress,
    RuleSetEdit,
    Stored,
    StoredPerson,
    StoredRuleSet,
)
from splashbox.table.tokens import digest

Entry = TypeVar("Entry", bound=Stored)

_BLANK: Mapping[str, object] = {
    "name": "",
    "colour": None,
    "picture": None,
    "grown_up": False,
    "help": {},
    "switches": [],
    "access": {},
}


class Contents(NamedTuple):
    """Each list by id, with those that were removed or merged. It is never changed in place."""

    people: Mapping[str, StoredPerson] = {}
    rule_sets: Mapping[str, StoredRuleSet] = {}
    damaged: tuple[str, ...] = ()
    """The stored texts that cannot be read. They are kept until a file is imported."""

    def person(self, id: str | None) -> StoredPerson | None:
        """Whoever this id leads to, unless she was removed."""
        found = self.people.get(lasting_id(self.people, id or ""))
        return None if found is None or found.get("removed") else found


def lasting_id(entries: Mapping[str, Stored], id: str) -> str:
    """The id that this one leads to. In a circle of merges, that is the smallest."""
    passed: list[str] = []
    while id not in passed:
        passed.append(id)
        became = entries[id].get("became") if id in entries else None
        if became is None or became not in entries:
            return id
        id = became
    return min(passed[passed.index(id) :])


def merge(ours: Contents, theirs: Contents) -> Contents:
    """Two copies as one: progress is united, the latest edit wins, and removed stays removed."""
    return Contents(
        _merge_list(ours.people, theirs.people),
        _merge_list(ours.rule_sets, theirs.rule_sets),
        tuple(dict.fromkeys(ours.damaged + theirs.damaged)),
    )


def _merge_list(ours: Mapping[str, Entry], theirs: Mapping[str, Entry]) -> dict[str, Entry]:
    merged: dict[str, Any] = {**ours, **theirs}
    for id in ours.keys() & theirs.keys():
        merged[id] = _merge_entry(ours[id], theirs[id])
    if len(merged) > shapes.MOST_ENTRIES:
        raise TableRefusal("household-full", limit=shapes.MOST_ENTRIES)
    _join_doubles(merged)
    for copy in (ours, theirs):
        _spare_the_kept(merged, copy)
    leads_to = {id: lasting_id(merged, id) for id in merged}
    for id, target in leads_to.items():
        entry = {key: value for key, value in merged[id].items() if key != "became"}
        merged[id] = entry if target == id else entry | {"became": target}
    for id, target in leads_to.items():
        if merged[target].get("removed") or merged[id].get("removed"):
            kept = {key: merged[id][key] for key in Stored.__annotations__ if key in merged[id]}
            merged[id] = kept | {"removed": True}
        elif target != id:
            merged[target] = merged[target] | _united_progress(merged[target], merged[id])
    return merged


def _merge_entry(ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
    older, newer = sorted((ours, theirs), key=lambda entry: entry.get("edited_at", 0))
    lasting = {key: older[key] for key in ("became", "adopted_as") if key in older}
    removed = {"removed": True} if older.get("removed") else {}
    return {**lasting, **newer, **removed, **_united_progress(ours, theirs)}


def _join_doubles(entries: dict[str, Any]) -> None:
    """Two households may each have adopted the same player. The one edited last stays.

    Two whose names now differ may be two children who once looked alike, so both stay.
    """
    first: dict[tuple[str, str], str] = {}
    for entry in sorted(
        _present(entries), key=lambda each: (-each.get("edited_at", 0), each["id"])
    ):
        if likeness := entry.get("adopted_as"):
            stays = first.setdefault((likeness, fold(entry.get("name", ""))), entry["id"])
            entries[entry["id"]] = entry | {"became": stays}


def _spare_the_kept(merged: dict[str, Any], copy: Mapping[str, Stored]) -> None:
    """A child whom this copy still has is not merged into a person whom it has removed."""
    for id in (entry["id"] for entry in _present(copy)):
        target = lasting_id(merged, id)
        if target in copy and copy[target].get("removed"):
            merged[id] = {key: value for key, value in merged[id].items() if key != "became"}


def _united_progress(ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
    united = {}
    for key, unite in (("puzzles", _unite_puzzles), ("help_declined", max)):
        first, second = ours.get(key, {}), theirs.get(key, {})
        both = {game: unite(first[game], second[game]) for game in first.keys() & second.keys()}
        if first or second:
            united[key] = first | second | both
    return united


def _unite_puzzles(ours: PuzzleProgress, theirs: PuzzleProgress) -> PuzzleProgress:
    solved = {*ours["solved"], *theirs["solved"]}
    passed = {*ours["passed"], *theirs["passed"]} - solved
    by_verdict = sorted([*ours["fresh"], *theirs["fresh"]], key=lambda each: each["solved"])
    fresh = sorted({each["id"]: each for each in by_verdict}.values(), key=lambda each: each["at"])
    return {
        "solved": sorted(solved)[: shapes.MOST_PUZZLE_IDS],
        "passed": sorted(passed)[: shapes.MOST_PUZZLE_IDS],
        "fresh": fresh[-shapes.KEPT_FRESH_PUZZLES :],
    }


def _present(entries: Mapping[str, Entry]) -> list[Entry]:
    return [each for each in entries.values() if not each.get("removed") and "became" not in each]


def count_worth_keeping(contents: Contents) -> int:
    """The rule sets, and the people who have more than the face that anybody starts with."""
    own = ("name", "puzzles", "help", "switches", "access")
    people = [person for person in _present(contents.people) if any(map(person.get, own))]
    return len(people) + len(_present(contents.rule_sets))


def edited(contents: Contents, edits: HouseholdEdits, longest_name: int) -> Contents:
    """The contents after a client's edits."""
    before = contents
    for person in edits.get("people", ()):
        check_name(person.get("name", ""), longest_name)
        if "became" in person and not contents.person(person["became"]):
            raise TableRefusal("no-person")
        contents = merge(contents, Contents(people=_edited_person(contents.people, person)))
    for rule_set in edits.get("rule_sets", ()):
        changed = _edited_rule_set(contents.rule_sets, rule_set)
        contents = merge(contents, Contents(rule_sets=changed))
    lists: Any = (
        (before.people, contents.people, shapes.MOST_PEOPLE),
        (before.rule_sets, contents.rule_sets, shapes.MOST_RULE_SETS),
    )
    for old, new, limit in lists:  # An import may have gone past a limit. Editing still works.
        if len(_present(new)) > max(limit, len(_present(old))):
            raise TableRefusal("household-full", limit=limit)
    return contents


def _edited_person(people: Mapping[str, StoredPerson], edit: PersonEdit) -> dict[str, StoredPerson]:
    changes = {key: value for key, value in edit.items() if key in _BLANK}
    if "became" in edit:
        changes["became"] = lasting_id(people, edit["became"])
    changed = _edited_entry(people, edit, changes, _likeness_of_person)
    if game := edit.get("declines_help"):  # Like progress, this does not count as her latest edit.
        id = lasting_id(people, edit["id"])
        person = changed.get(id) or people.get(id, {"id": id})
        changed[id] = {**person, "help_declined": {game_named(game).name: time.time()}}
    return changed


def _edited_rule_set(
    rule_sets: Mapping[str, StoredRuleSet], edit: RuleSetEdit
) -> dict[str, StoredRuleSet]:
    old: Mapping[str, Any] = rule_sets.get(lasting_id(rule_sets, edit["id"]), {})
    changes = {}
    if not (edit.get("removed") or old.get("removed")):
        kept = {key: value for key, value in old.items() if key != "rules" or "preset" not in edit}
        changes = checked_rule_set({**kept, **edit})
    return _edited_entry(rule_sets, edit, changes, _likeness_of_rules)


def _edited_entry(
    entries: Mapping[str, Entry],
    edit: Mapping[str, Any],
    changes: Mapping[str, object],
    likeness_of: Callable[[Mapping[str, Any]], str],
) -> dict[str, Any]:
    """The entry that an edit makes, by its id. It is left out if nothing changes."""
    id = edit["id"]
    if edit.get("adopt") and not edit.get("removed"):
        likeness = likeness_of(changes)
        alike = (
            other
            for other, entry in entries.items()
            if entry.get("adopted_as") == likeness
            or (not entry.get("removed") and likeness_of(entry) == likeness)
        )
        known = next(alike, None)
        adopted = {"became": known} if known else {"adopted_as": likeness}
        return {} if id in entries else {id: {"id": id, **changes, **adopted}}
    id = lasting_id(entries, id)
    old: Mapping[str, Any] = entries.get(id, {})
    new = {**old, "id": id, **changes, **({"removed": True} if edit.get("removed") else {})}
    if new == old or old.get("removed") or new.get("became") == id:
        return {}
    # The edit before may have come from a device whose clock is ahead.
    just_after = math.nextafter(old.get("edited_at", 0), shapes.LATEST_TIME)
    return {id: new | {"edited_at": max(time.time(), just_after)}}


def _likeness_of_person(person: Mapping[str, Any]) -> str:
    looks = fold(person.get("name", "")), person.get("picture"), person.get("colour")
    return digest(json.dumps(looks))[:12]


def _likeness_of_rules(rule_set: Mapping[str, Any]) -> str:
    return digest(json.dumps([rule_set.get("game"), rule_set.get("rules")], sort_keys=True))[:12]


def checked_rule_set(written: Mapping[str, Any]) -> dict[str, Any]:
    """A rule set's game, its name and every rule."""
    if "game" not in written:
        raise missing("a rule set", "game")
    game = game_named(written["game"])
    rules = game.rules(written.get("preset"), written.get("rules"))
    rules.check(FEWEST_PLAYERS)
    name = read_rules_name(written.get("name", "")) or ""
    return {"game": game.name, "name": name, "rules": rules.to_json()}


def only_keys_of(shape: type, values: Mapping[str, Any]) -> dict[str, Any]:
    """The values that a TypedDict declares."""
    return {key: value for key, value in values.items() if key in shape.__annotations__}


def describe(contents: Contents, version: int) -> Household:
    """The household as a client sees it."""
    people, rule_sets = contents.people, contents.rule_sets
    entries: list[Stored] = [*people.values(), *rule_sets.values()]
    return {
        "version": version,
        "people": [
            cast("Person", {**_BLANK, **only_keys_of(Person, each)}) for each in _present(people)
        ],
        "rule_sets": [
            cast("shapes.RuleSet", only_keys_of(shapes.RuleSet, each))
            for each in _present(rule_sets)
        ],
        "became": {entry["id"]: entry["became"] for entry in entries if "became" in entry},
    }
