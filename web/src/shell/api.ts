/** The server's routes, typed by its own schema. Each call finds the token that it needs. */
import {
  forgetSeat,
  guestSeats,
  households,
  keepSeat,
  pinToken,
  tokenFor,
} from "./connection/keys";
import { ApiError, type Options, request } from "./connection/request";
import type { GameEvent } from "./game";
import type { components } from "./schema";

export { households } from "./connection/keys";
export { ApiError, errorText } from "./connection/request";

export type Shapes = components["schemas"];
export type Room = Shapes["Room"];
export type Catalogue = Shapes["Catalogue"];
export type GameEntry = Shapes["GameEntry"];
/** A room on the shelf. In a `guest` one, this browser has a seat but is not the host. */
export type ListedRoom = Shapes["ListedRoom"] & { guest?: boolean };

export const roomPath = (id: string) => `/rooms/${encodeURIComponent(id)}`;

function inRoom<T>(method: string, id: string, rest: string, options?: Options): Promise<T> {
  return request(method, roomPath(id) + rest, { token: tokenFor(id), ...options });
}

async function open(path: string, body: object): Promise<Shapes["OpenedRoom"]> {
  const [token] = households();
  const room = await request<Shapes["OpenedRoom"]>("POST", path, { token, body });
  pinToken(room.id, token);
  return room;
}

export const getCatalogue = () => request<Shapes["Catalogue"]>("GET", "/catalogue");
export const createRoom = (room: Shapes["NewRoom"]) => open("/rooms", room);
export const createTutorial = (tutorial: Shapes["NewTutorial"]) => open("/tutorials", tutorial);

/** The household's rooms and those in which this browser is a guest, the latest first. */
export async function listRooms(): Promise<ListedRoom[]> {
  const own = households().map(async (token, age) => {
    const rooms = await request<ListedRoom[]>("GET", "/rooms", { token });
    if (age) for (const room of rooms) pinToken(room.id, token);
    return rooms;
  });
  const visited = guestSeats().map(async ({ room: id, token, at }) => {
    const room = await getRoom(id, { token }).catch((error) => {
      if (!(error instanceof ApiError && error.status === 404)) throw error;
    });
    if (room?.you.seats.length) return [{ ...room, changed_at: at, guest: true }];
    forgetSeat(id);
    return [];
  });
  const rooms = (await Promise.all([...visited, ...own])).flat();
  const distinct = new Map<string, ListedRoom>(rooms.map((room) => [room.id, room]));
  return [...distinct.values()].sort((a, b) => b.changed_at - a.changed_at);
}

export function getRoom(id: string, { since, ...options }: Options & { since?: number } = {}) {
  return inRoom<Room>("GET", id, since === undefined ? "" : `?since=${since}`, options);
}

/** Delete a room of the household. A guest only takes it off their own shelf. */
export async function deleteRoom({ id, guest }: Pick<ListedRoom, "id" | "guest">): Promise<void> {
  if (guest) return forgetSeat(id);
  forgetGuestToken(id);
  await inRoom("DELETE", id, "");
}

/** A tablet of the household may also have been a guest, and only the host may delete. */
function forgetGuestToken(id: string): void {
  if (!households().includes(tokenFor(id))) forgetSeat(id);
}

export const getRecord = (id: string) => inRoom<string>("GET", id, "/record");
export const getHint = (id: string) => inRoom<Shapes["Hint"]>("GET", id, "/hint");
export const playAgain = (id: string) => inRoom<Room>("POST", id, "/again");
export const invite = (id: string) => inRoom<Shapes["Invitation"]>("POST", id, "/invites");

export function sendEvent(id: string, version: number, event: GameEvent, options: Options) {
  return inRoom<Room>("POST", id, "/events", { ...options, body: { version, event } });
}

export function undo(id: string, version: number, options: Options) {
  return inRoom<Room>("POST", id, "/undo", { ...options, body: { version } });
}

/** Take a free seat as a guest, and keep its token. */
export async function joinSeat(id: string, body: Shapes["Joining"]): Promise<Shapes["Seated"]> {
  const seated = await request<Shapes["Seated"]>("POST", `${roomPath(id)}/seats`, { body });
  keepSeat(id, seated.token);
  return seated;
}

/** Free a seat for a guest, or take it over to the host's screen. */
export function reseat(id: string, seat: number, remote: boolean) {
  return inRoom<Room>("POST", id, `/seats/${seat}`, { body: { remote } });
}

export function enterCode(code: string) {
  return request<Shapes["Admission"]>("POST", "/codes", { body: { code } });
}

export function checkRules(body: Shapes["RulesToCheck"]) {
  return request<Shapes["CheckedRules"]>("POST", "/rules", { body });
}

export function checkRulesFile(body: Blob, game?: string) {
  const query = game ? `?game=${encodeURIComponent(game)}` : "";
  return request<Shapes["CheckedRules"]>("POST", `/rules/file${query}`, { body });
}

export function checkRecord(body: Blob) {
  return request<Shapes["CheckedRecord"]>("POST", "/records", { body });
}

/** A page of the replay of a room, by its id, or of a record. */
export function getReplay(source: string | Blob, start: number): Promise<Shapes["Replay"]> {
  return source instanceof Blob
    ? request("POST", `/replays?start=${start}`, { body: source })
    : request("GET", `${roomPath(source)}/replay?start=${start}`);
}
