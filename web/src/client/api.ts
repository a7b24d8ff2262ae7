/** What the page asks of the table. */

import { transport } from "#transport";
import type { components } from "../base/schema";
import { sleep } from "../base/sleep";
import { isTexts, recall, remember } from "../base/storage";
import type { GameEvent, Rules } from "../kit/game";
import { ApiError, hasCode, isTemporary } from "./errors";
import { credentials, deviceId, households, keepSeat, randomKey } from "./keys";
import { backoffMs, beginWait } from "./retry";
import type { Answer, Call, Route } from "./transport";

export interface Options {
  /** Show none of this device's keys, as a watcher does. */
  anonymous?: boolean;
  /** Asked after each temporary failure: whether to try again. By default there are three tries. */
  retry?(tries: number): boolean;
  /** Told of each temporary failure and late answer. By default a late answer shows a notice. */
  onDelay?(error: ApiError): void;
}

/** Every try carries the same idempotency key, so the request takes effect at most once. */
async function request<R extends Route>(
  route: R,
  call: Call<R> = {},
  { anonymous, retry = (tries) => tries < 3, onDelay }: Options = {},
): Promise<Answer<R>> {
  let endWait: (() => void) | undefined;
  function onLate() {
    if (onDelay) onDelay(new ApiError("offline"));
    else endWait ??= beginWait();
  }
  const repeatable = { ...(!anonymous && credentials()), ...call, key: randomKey(), onLate };
  try {
    for (let tries = 1; ; tries++) {
      try {
        return await transport.request(route, repeatable);
      } catch (error) {
        if (!isTemporary(error) || !retry(tries)) throw error;
        onDelay?.(error);
        await sleep(backoffMs(tries));
      }
    }
  } finally {
    endWait?.();
  }
}

export { ApiError, errorText } from "./errors";

export type Shapes = components["schemas"];
export type Room = Shapes["Room"];
export type Catalogue = Shapes["Catalogue"];
export type GameEntry = Shapes["GameEntry"];
/** A room on the shelf. */
export type ListedRoom = Shapes["ListedRoom"];

const MOST_HIDDEN = 200;

/** The rooms of others that a guest has taken off this device's shelf. */
const hiddenRooms = () => recall("hidden-rooms", isTexts) ?? [];

export const getCatalogue = () => request("GET /api/catalogue");
export const createRoom = (body: Shapes["NewRoom"]) => request("POST /api/rooms", { body });
export const createTutorial = (body: Shapes["NewTutorial"]) =>
  request("POST /api/tutorials", { body });

/** The rooms in which this device is the host or has a seat, the latest first. */
export async function listRooms(): Promise<ListedRoom[]> {
  const [rooms, hidden] = [await request("GET /api/rooms"), hiddenRooms()];
  return rooms.filter(({ id, you }) => you.host || !hidden.includes(id));
}

export function getRoom(id: string, { since, ...options }: Options & { since?: number } = {}) {
  return request("GET /api/rooms/{id}", { params: { id, since } }, options);
}

export async function deleteOwnRoom(id: string): Promise<void> {
  await request("DELETE /api/rooms/{id}", { params: { id } }).catch((error) => {
    if (!hasCode(error, "no-room")) throw error;
  });
}

/** Delete a room of the household. A guest only takes it off their own shelf. */
export async function deleteRoom({ id, you }: ListedRoom): Promise<void> {
  if (you.host) await deleteOwnRoom(id);
  else remember("hidden-rooms", [id, ...hiddenRooms()].slice(0, MOST_HIDDEN));
}

export const getRecord = (id: string) => request("GET /api/rooms/{id}/record", { params: { id } });
export const getHint = (id: string) => request("GET /api/rooms/{id}/hint", { params: { id } });
export const playAgain = (id: string, body?: { help: number[] }) =>
  request("POST /api/rooms/{id}/again", { params: { id }, body });
export const wishLastRound = (id: string, options: Options) =>
  request("POST /api/rooms/{id}/last-round", { params: { id } }, options);
export const withdrawLastRound = (id: string, options: Options) =>
  request("DELETE /api/rooms/{id}/last-round", { params: { id } }, options);
export const openPuzzle = (body: Shapes["NewPuzzle"]) => request("POST /api/puzzles", { body });
export const invite = (id: string) => request("POST /api/rooms/{id}/invites", { params: { id } });

export function sendEvent(id: string, version: number, event: GameEvent, options: Options) {
  return request(
    "POST /api/rooms/{id}/events",
    { params: { id }, body: { version, event } },
    options,
  );
}

export function undo(id: string, version: number, options: Options) {
  return request("POST /api/rooms/{id}/undo", { params: { id }, body: { version } }, options);
}

export function retryPuzzle(id: string, version: number, options: Options) {
  return request("POST /api/rooms/{id}/retry", { params: { id }, body: { version } }, options);
}

/** Take a free seat as a guest, and keep its token. */
export async function joinSeat(id: string, body: Shapes["Joining"]): Promise<void> {
  keepSeat((await request("POST /api/rooms/{id}/seats", { params: { id }, body })).token);
  remember(
    "hidden-rooms",
    hiddenRooms().filter((other) => other !== id),
  );
}

/** Free a seat for a guest, or take it over to the host's screen. */
export function reseat(id: string, seat: number, remote: boolean) {
  return request("POST /api/rooms/{id}/seats/{seat}", { params: { id, seat }, body: { remote } });
}

/** Keep a seat of the household for this device, so that the family's other tablets leave it alone. */
export function claimSeat(id: string, seat: number) {
  return request("POST /api/rooms/{id}/seats/{seat}/device", {
    params: { id, seat },
    body: { device: deviceId() },
  });
}

export const enterCode = (code: string) => request("POST /api/codes", { body: { code } });

/** Whether the table knows a key, and how much belongs to it. */
export const checkHousehold = (token: string, options?: Options) =>
  request("GET /api/household", { token, keys: [] }, options);
/** A code that stands for this household's key for a few minutes. */
export const createPairing = () =>
  request("POST /api/pairings", { body: { key: households()[0] } });
export const redeemPairing = (code: string, options: Options) =>
  request("POST /api/pairings/key", { body: { code } }, options);
/** For requests that nobody waits for, so that no notice is shown when they are late. */
const QUIETLY: Options = { onDelay() {} };

export const getNews = () =>
  request("GET /api/household/news", {}, { ...QUIETLY, retry: () => false });
export const getHousehold = () => request("GET /api/household/contents", {}, QUIETLY);
export function sendHouseholdEdits(body: Shapes["HouseholdEdits"]) {
  return request("POST /api/household/contents", { body }, { ...QUIETLY, retry: () => true });
}

/** Give the games, people and rules of an earlier key to the current household. */
export const moveRooms = (key: string) =>
  request("POST /api/household/rooms", { body: { keys: [key] } });

export const getTrail = (game: string, child: string) =>
  request("GET /api/trails/{game}", { params: { game, child } });
export const getOverview = (id: string) =>
  request("GET /api/household/people/{id}/overview", { params: { id } });

export const exportShelf = () => request("GET /api/shelf");
export const importShelf = (body: Blob) => request("POST /api/shelf", { body });
export const getImportProgress = () => request("GET /api/shelf/progress");
export const checkRecord = (body: Blob) => request("POST /api/records", { body });

export function suggestHelp(game: string, players: Shapes["NewPlayer"][], rules: Rules) {
  return request("POST /api/help", { body: { game, players, rules } });
}

export function checkRules(body: Shapes["RulesToCheck"], options?: Options) {
  return request("POST /api/rules", { body }, options);
}

export function checkRulesFile(body: Blob, game?: string) {
  return request("POST /api/rules/file", { params: { game }, body });
}

/** A page of the replay of a room, by its id, or of a record. */
export function getReplay(source: string | Blob, start: number): Promise<Shapes["Replay"]> {
  return source instanceof Blob
    ? request("POST /api/replays", { params: { start }, body: source })
    : request("GET /api/rooms/{id}/replay", { params: { id: source, start } });
}
