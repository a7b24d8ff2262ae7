/** The IndexedDB database that holds the games, and its versions. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const NAME = "splashbox";
/** Raising it takes a step in `upgrade`, and a golden copy in tests/golden. */
const VERSION = 1;

/** A room, with what its latest change says of it. */
interface Room {
  id: string;
  household: string | null;
  receipt: string | null;
  card: string;
  saved_at: number;
  due: boolean;
}

export interface Schema extends DBSchema {
  rooms: { key: string; value: Room; indexes: { household: string; receipt: string } };
  changes: {
    key: [room: string, version: number];
    value: { room: string; version: number; body: string; frames: string | null };
  };
}

export type Database = IDBPDatabase<Schema>;

function upgrade(database: Database): void {
  const rooms = database.createObjectStore("rooms", { keyPath: "id" });
  rooms.createIndex("household", "household");
  rooms.createIndex("receipt", "receipt", { unique: true });
  database.createObjectStore("changes", { keyPath: ["room", "version"] });
}

let opening: Promise<Database> | undefined;

export function connect(): Promise<Database> {
  opening ??= openDB<Schema>(NAME, VERSION, {
    upgrade,
    blocking: disconnect,
    terminated: disconnect,
  });
  return opening;
}

/** The next use connects anew. Safari drops the connections of an app in the background. */
export function disconnect(): void {
  opening?.then(
    (database) => database.close(),
    () => {},
  );
  opening = undefined;
}
