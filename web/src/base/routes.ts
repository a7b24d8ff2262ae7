/** Where the page is. Routes live in the URL's fragment, which no server or proxy ever sees. */
import { batch, signal } from "@preact/signals";

function readPath(): string[] {
  const [path = ""] = location.hash.split("?");
  try {
    return path.split("/").slice(1).filter(Boolean).map(decodeURIComponent);
  } catch {
    return [];
  }
}

const readQuery = () => location.hash.replace(/^[^?]*\??/, "");

/** The parts of the route: `#/room/ID` is `["room", ID]`, and home is `[]`. */
export const route = signal<readonly string[]>(readPath());
/** What follows the route's question mark. */
export const query = signal(readQuery());

function follow() {
  batch(() => {
    route.value = readPath();
    query.value = readQuery();
  });
}

addEventListener("hashchange", follow);

export function href(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

export function go(...parts: string[]): void {
  location.hash = href(...parts);
  follow();
}

/** Go somewhere in place of here, so that neither Back nor the history keeps this address. */
export function redirect(...parts: string[]): void {
  history.replaceState(null, "", href(...parts));
  follow();
}

/** Take a query out of the address, unless the address has moved on. */
export function clearQuery(finished: string): void {
  if (query.peek() === finished) redirect(...route.peek());
}
