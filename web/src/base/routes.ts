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

// An open dialog adds a second entry for the same address to the history, so that Back has
// something to undo without leaving the screen. The two are known by their states.
const UNDER_DIALOG = "under dialog";
const DIALOG = "dialog";
/** How to close each open dialog, the topmost last. */
const closers: (() => void)[] = [];
/** Whether the browser is on a dialog's entry. That entry may outlast the dialog. */
let onDialogEntry = history.state === DIALOG;
/** The address that is to replace the entry under the dialog's, once the browser is back on it. */
let replacement: string | undefined;

function addDialogEntry(): void {
  if (onDialogEntry) return;
  history.replaceState(UNDER_DIALOG, "");
  history.pushState(DIALOG, "");
  onDialogEntry = true;
}

/** Have the browser's Back call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  addDialogEntry();
  closers.push(close);
  return () => closers.splice(closers.indexOf(close), 1);
}

addEventListener("popstate", ({ state }) => {
  const cameBack = onDialogEntry && state === UNDER_DIALOG;
  onDialogEntry = state === DIALOG;
  if (!cameBack) return;
  const close = closers[closers.length - 1];
  if (replacement) history.replaceState(null, "", replacement);
  else if (close) close();
  else history.back();
  if (closers.length > (replacement ? 0 : 1)) addDialogEntry();
  replacement = undefined;
});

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
  if (onDialogEntry && !replacement) history.back();
  if (onDialogEntry) replacement = href(...parts);
  follow();
}
