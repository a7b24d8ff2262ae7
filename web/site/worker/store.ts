/** The store in IndexedDB, for splashbox/device/store.py. Each transaction is whole or absent. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { sleep } from "../../src/base/sleep";
import type { StorageFailure } from "../../src/client/device/protocol";

const NAME = "splashbox";
/** Safari sometimes neither opens a database nor fails to. */
const OPENING_MS = 4000;
const TRANSACTION_MS = 30_000;
const TICK_MS = 500;
const SECOND_PROBE_MS = 200;
const PROBE_MS = 1000;
const PROBE_CHARACTERS = 16_000;

/** A room, with what its latest change says of it. */
interface Room {
  id: string;
  household: string | null;
  receipt: string | null;
  card: string;
  saved_at: number;
  due: boolean;
}

interface Schema extends DBSchema {
  rooms: { key: string; value: Room; indexes: { household: string; receipt: string } };
  changes: {
    key: [room: string, version: number];
    value: { room: string; version: number; body: string; frames: string | null };
  };
  households: { key: string; value: { household: string; version: number; text: string } };
}

type Database = IDBPDatabase<Schema>;

/** The step from each version to the next. A new step needs a golden copy in tests/golden. */
const UPGRADES = [
  (database: Database) => {
    const rooms = database.createObjectStore("rooms", { keyPath: "id" });
    rooms.createIndex("household", "household");
    rooms.createIndex("receipt", "receipt", { unique: true });
    database.createObjectStore("changes", { keyPath: ["room", "version"] });
  },
  (database: Database) => database.createObjectStore("households", { keyPath: "household" }),
];

interface Row {
  room: string;
  version: number;
  saved_at: number;
  body: string;
  card: string;
  due: boolean;
  frames: string | null;
}

const STORES = ["rooms", "changes", "households"] as const;
type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** Tells the other tabs of a room's new version, or with null that it was deleted. */
let news: BroadcastChannel | undefined;
try {
  news = new BroadcastChannel("splashbox");
} catch {
  // Firefox refuses it where site data is blocked. The store then names that cause.
}

const from = (room: string, first: number) => IDBKeyRange.bound([room, first], [room, Infinity]);
const summary = ({ card, saved_at, due }: Row) => ({ card, saved_at, due });

async function write<T>(database: Database, work: (writing: Writing) => Promise<T>): Promise<T> {
  const writing = database.transaction(STORES, "readwrite", { durability: "strict" });
  const working = work(writing);
  working.catch(() => writing.error || writing.abort()).catch(() => {});
  const [worked, committed] = await Promise.allSettled([working, writing.done]);
  // A full disk may abort the transaction, and then the request in it only says "aborted".
  if (worked.status === "rejected") throw writing.error ?? worked.reason;
  if (committed.status === "rejected") throw committed.reason;
  return worked.value;
}

/** `add` refuses a key that is taken, so of two tabs only one saves each version. */
function addChange(writing: Writing, { room, version, body, frames }: Row) {
  return writing.objectStore("changes").add({ room, version, body, frames });
}

async function append(writing: Writing, row: Row, household?: string) {
  const rooms = writing.objectStore("rooms");
  const room = await rooms.get(row.room);
  if (!room) throw new DOMException("the room is gone", "ConstraintError");
  await addChange(writing, row);
  await rooms.put({ ...room, ...summary(row), household: household ?? room.household });
}

const TRANSACTIONS = {
  async open(database: Database, row: Row, household: string, receipt: string, after: Row | null) {
    await write(database, async (writing) => {
      await writing.objectStore("rooms").add({ id: row.room, household, receipt, ...summary(row) });
      await addChange(writing, row);
      if (after) await append(writing, after);
    });
    if (after) news?.postMessage([after.room, after.version]);
  },

  async append(database: Database, row: Row, household?: string) {
    await write(database, (writing) => append(writing, row, household));
    news?.postMessage([row.room, row.version]);
  },

  async read(database: Database, room: string, first: number) {
    const changes = await database.getAll("changes", from(room, first));
    return changes.map(({ version, body, frames }) => [version, body, frames]);
  },

  async summaries(database: Database, household: string) {
    const rooms = await database.getAllFromIndex("rooms", "household", household);
    rooms.sort((a, b) => b.saved_at - a.saved_at);
    return rooms.map((room) => [room.card, room.saved_at, room.id]);
  },

  async due(database: Database) {
    return (await database.getAll("rooms")).filter((room) => room.due).map((room) => room.id);
  },

  openedBy: (database: Database, receipt: string) =>
    database.getKeyFromIndex("rooms", "receipt", receipt),

  async delete(database: Database, room: string) {
    const existed = await write(database, async (writing) => {
      const count = await writing.objectStore("rooms").count(room);
      await writing.objectStore("rooms").delete(room);
      await writing.objectStore("changes").delete(from(room, 0));
      return count > 0;
    });
    news?.postMessage([room, null]);
    return existed;
  },

  /** A move adds a row, and opening or deleting a room changes the ids. */
  async stamp(database: Database) {
    return [await database.count("changes"), await database.getAllKeys("rooms")];
  },

  async readHousehold(database: Database, household: string) {
    const saved = await database.get("households", household);
    return saved && [saved.version, saved.text];
  },

  saveHousehold: (database: Database, household: string, version: number, text: string) =>
    write(database, async (writing) => {
      const households = writing.objectStore("households");
      const stored = (await households.get(household))?.version ?? 0;
      if (stored !== version - 1) throw new DOMException("another was first", "ConstraintError");
      await households.put({ household, version, text });
    }),

  /** Shows that so much can be written, and leaves nothing behind. */
  probe: (database: Database, body: string) =>
    write(database, async (writing) => {
      const changes = writing.objectStore("changes");
      await changes.delete(await changes.add({ room: "", version: 0, body, frames: null }));
    }),
};

type Transaction = keyof typeof TRANSACTIONS;

function failureOf({ name, message }: Error): StorageFailure | "conflict" {
  if (name === "ConstraintError") return "conflict";
  if (name === "QuotaExceededError") return "full";
  if (name === "VersionError") return "newer";
  // Chromium and Firefox give blocked site data no name of its own.
  return name === "SecurityError" || /denied|not allow/.test(message) ? "blocked" : "lost";
}

/** It counts ticks, so the time in which Python keeps this worker busy is not the database's. */
function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    let left = ms;
    const timer = setInterval(() => {
      left -= TICK_MS;
      if (left > 0) return;
      clearInterval(timer);
      reject(new Error("the database does not answer"));
    }, TICK_MS);
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

/**
 * Gives the function that runs a transaction by name. It answers with the JSON of `{value}` or of
 * `{failure}`. `onFailure` is told whenever it changes whether games can be saved, and `onSaved` of
 * another tab's new version of a room, or with no version that the room was deleted.
 */
export function openStore(
  onFailure: (failure: StorageFailure | null) => void,
  onSaved: (room: string, version?: number) => void,
) {
  let opening: Promise<Database> | undefined;
  let probing = false;

  function connect(): Promise<Database> {
    opening ??= openDB<Schema>(NAME, UPGRADES.length, {
      upgrade(database, oldVersion) {
        for (const step of UPGRADES.slice(oldVersion)) step(database);
      },
      blocking: disconnect,
      terminated() {
        disconnect();
        probeUntilItWorks();
      },
    });
    return within(OPENING_MS, opening);
  }

  function disconnect(): void {
    opening?.then((database) => database.close()).catch(() => {});
    opening = undefined;
  }

  async function attempt(name: Transaction, values: unknown[]) {
    const run = TRANSACTIONS[name] as (database: Database, ...rest: unknown[]) => Promise<unknown>;
    try {
      return { value: (await within(TRANSACTION_MS, run(await connect(), ...values))) ?? null };
    } catch (error) {
      const failure = failureOf(error as Error);
      if (failure !== "conflict") disconnect();
      return { failure };
    }
  }

  /** A lost connection is reported only when a second new one has failed too. */
  async function probeUntilItWorks(sample = ""): Promise<void> {
    if (probing) return;
    probing = true;
    let reported: StorageFailure | undefined;
    for (let tries = 1; ; tries++) {
      const { failure } = await attempt("probe", [sample.slice(0, PROBE_CHARACTERS)]);
      if (!failure || failure === "conflict") break;
      if (failure !== reported && (failure !== "lost" || tries > 1)) {
        reported = failure;
        onFailure(failure);
      }
      await sleep(tries === 1 ? SECOND_PROBE_MS : PROBE_MS);
    }
    probing = false;
    onFailure(null);
  }

  if (news) news.onmessage = ({ data: [room, version] }) => onSaved(room, version ?? undefined);
  probeUntilItWorks();
  return async (name: Transaction, values: string): Promise<string> => {
    const outcome = await attempt(name, JSON.parse(values));
    if (outcome.failure && outcome.failure !== "conflict") probeUntilItWorks(values);
    return JSON.stringify(outcome);
  };
}
