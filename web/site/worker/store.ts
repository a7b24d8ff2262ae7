/** The store's transactions, for splashbox/device/store.py. Each is whole or absent. */
import type { IDBPTransaction } from "idb";
import { connect, type Database, disconnect, type Schema } from "./database";

interface Row {
  room: string;
  version: number;
  saved_at: number;
  body: string;
  card: string;
  due: boolean;
  frames: string | null;
}

const STORES = ["rooms", "changes"] as const;
type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** Tells the other tabs of a room's new version, or with null that it was deleted. */
export const news = new BroadcastChannel("splashbox");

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
    if (after) news.postMessage([after.room, after.version]);
  },

  async append(database: Database, row: Row, household?: string) {
    await write(database, (writing) => append(writing, row, household));
    news.postMessage([row.room, row.version]);
  },

  async read(database: Database, room: string, first: number) {
    const changes = await database.getAll("changes", from(room, first));
    return changes.map(({ version, body, frames }) => [version, body, frames]);
  },

  async cards(database: Database, household: string) {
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
    news.postMessage([room, null]);
    return existed;
  },
};

/** The JSON of `{value}`, or of `{error, message}` with the name of the browser's exception. */
export async function transact(name: keyof typeof TRANSACTIONS, values: string): Promise<string> {
  const run = TRANSACTIONS[name] as (database: Database, ...values: unknown[]) => Promise<unknown>;
  try {
    return JSON.stringify({ value: (await run(await connect(), ...JSON.parse(values))) ?? null });
  } catch (thrown) {
    const { name: error, message } = thrown as Error;
    if (error !== "ConstraintError") disconnect();
    return JSON.stringify({ error, message });
  }
}
