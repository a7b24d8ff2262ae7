/**
 * The household's people and rule sets. The table holds them. The browser keeps a copy and the edits
 * that are on their way, so faces are shown at once, also while the site's engine is still loading.
 */

import { batch, computed, signal } from "@preact/signals";
import { isObject, isText, stored } from "../base/storage";
import { getHousehold, getNews, type Shapes, sendHouseholdEdits } from "./api";
import { hasCode } from "./errors";
import { randomKey } from "./keys";

type Household = Shapes["Household"];
type Edits = Shapes["HouseholdEdits"];
export type Person = Shapes["Person"];
/** Until the table has answered, a new set's `rules` may hold only its changes to a `preset`. */
export type RuleSet = Shapes["RuleSet"] & { preset?: string | null };

interface Unsent {
  key: string;
  edits: Edits;
}

const NEWS_MS = 3000;
const EMPTY: Household = { version: 0, people: [], rule_sets: [], became: {} };
const NEW_PERSON: Omit<Person, "id"> = {
  name: "",
  colour: null,
  picture: null,
  grown_up: false,
  help: {},
  switches: [],
  access: {},
};
const NEW_RULE_SET: Omit<RuleSet, "id"> = { game: "", name: "", rules: {} };

const hasIds = (list: unknown) => Array.isArray(list) && list.every((it) => isText(it?.id));
const isHousehold = (value: unknown): value is Household =>
  isObject(value) && hasIds(value.people) && hasIds(value.rule_sets) && isObject(value.became);
const isUnsent = (value: unknown): value is Unsent[] =>
  Array.isArray(value) && value.every((it) => isObject(it?.edits));

/** The table's last answer. */
const saved = stored("household", EMPTY, isHousehold);
const unsent = stored<Unsent[]>("household-edits", [], isUnsent);

/** The id that stands for this one now. It differs once two people have been merged. */
export const currentId = (id: string) => saved.value.became[id] ?? id;

type Edit<Entry> = Partial<Entry> & { id: string; removed?: boolean; became?: string };

/** The entries as they will be, if the table takes these edits. */
function withEdits<Entry extends { id: string }>(
  entries: Entry[],
  blank: Omit<Entry, "id">,
  edits: Edit<Entry>[],
): Entry[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  for (const edit of edits) {
    const id = currentId(edit.id);
    if (edit.removed || edit.became) byId.delete(id);
    else byId.set(id, { ...(byId.get(id) ?? blank), ...edit, id } as Entry);
  }
  return [...byId.values()];
}

export const people = computed(() => {
  const edits = unsent.value.flatMap(({ edits }) => edits.people ?? []);
  return withEdits<Person>(saved.value.people, NEW_PERSON, edits);
});

export const ruleSets = computed(() => {
  const edits = unsent.value.flatMap(({ edits }) => edits.rule_sets ?? []);
  return withEdits<RuleSet>(saved.value.rule_sets, NEW_RULE_SET, edits as Edit<RuleSet>[]);
});

export function personOf(id: string | null | undefined): Person | undefined {
  return id ? people.value.find((person) => person.id === currentId(id)) : undefined;
}

let queue: Promise<unknown> = Promise.resolve();

/** Requests go one at a time, so that edits keep their order and no old answer follows a new one. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Resolves when the table has answered every edit so far. */
export const householdSaved = () => inTurn(async () => {});

async function send({ key, edits }: Unsent): Promise<void> {
  const forget = () => {
    unsent.value = unsent.peek().filter((other) => other.key !== key);
  };
  try {
    const household = await sendHouseholdEdits(edits);
    batch(() => {
      saved.value = household;
      forget();
    });
  } catch (error) {
    // A failed adoption is kept for the next visit, because nothing would create it again.
    const adopts = [...(edits.people ?? []), ...(edits.rule_sets ?? [])].some((it) => it.adopt);
    if (!adopts || hasCode(error, "unreadable", "name-too-long", "household-full")) forget();
    throw error;
  }
}

/** Show edits at once, and send them. If the table refuses, they are undone and that is thrown. */
export function editHousehold(edits: Edits): Promise<void> {
  const entry = { key: randomKey(), edits };
  unsent.value = [...unsent.peek(), entry];
  return inTurn(() => send(entry));
}

/** Why the last change of a person was undone. */
export const personFailure = signal<unknown>(null);

/** Add a person, or change some of her traits. */
export function savePerson(id: string, change: Omit<Shapes["PersonEdit"], "id">): void {
  personFailure.value = null;
  editHousehold({ people: [{ ...change, id }] }).catch((error) => {
    personFailure.value = error;
  });
}

export function refreshHousehold(): Promise<void> {
  return inTurn(async () => {
    saved.value = await getHousehold();
  });
}

/** Changes whenever a game of this device is added, played or deleted. */
export const roomsStamp = signal("");

/** Follow what the household's other devices and tabs do, until the returned function is called. */
export function followNews(): () => void {
  let asking = false;
  async function ask() {
    if (asking || document.hidden) return;
    asking = true;
    try {
      const news = await getNews();
      roomsStamp.value = news.rooms;
      if (news.household !== saved.peek().version) await refreshHousehold();
    } catch {
      // The next round asks again.
    } finally {
      asking = false;
    }
  }
  ask();
  const timer = setInterval(ask, NEWS_MS);
  return () => clearInterval(timer);
}

/** Send the edits that an earlier visit left on their way. */
export function resumeEdits(): void {
  for (const entry of unsent.peek()) inTurn(() => send(entry)).catch(() => {});
}
