/** What the page asks of the table. Each call finds the token that it needs. */
import { hasCode } from "./connection/errors";
import {
  forgetSeat,
  guestSeats,
  households,
  keepSeat,
  pinToken,
  tokenFor,
} from "./connection/keys";
import { type Options, request } from "./connection/request";
import type { GameEvent } from "./game";
import type { components } from "./schema";

export { ApiError, errorText } from "./connection/errors";

export type Shapes = components["schemas"];
export type Room = Shapes["Room"];
export type Catalogue = Shapes["Catalogue"];
export type GameEntry = Shapes["GameEntry"];
/** A room on the shelf. In a `guest` one, this browser has a seat but is not the host. */
export type ListedRoom = Shapes["ListedRoom"] & { guest?: boolean };

const inRoom = (id: string) => ({ params: { id }, token: tokenFor(id) });

async function open(create: (token: string) => Promise<Shapes["OpenedRoom"]>) {
  const [token] = households();
  const room = await create(token);
  pinToken(room.id, token);
  return room;
}

export const getCatalogue = () => request("get_catalogue");
export const createRoom = (body: Shapes["NewRoom"]) =>
  open((token) => request("create_room", { token, body }));
export const createTutorial = (body: Shapes["NewTutorial"]) =>
  open((token) => request("create_tutorial", { token, body }));

/** The household's rooms and those in which this browser is a guest, the latest first. */
export async function listRooms(): Promise<ListedRoom[]> {
  const own = households().map(async (token, age) => {
    const rooms = await request("list_rooms", { token });
    if (age) for (const room of rooms) pinToken(room.id, token);
    return rooms;
  });
  const visited = guestSeats().map(async ({ room: id, token, at }) => {
    const room = await getRoom(id, { token }).catch((error) => {
      if (!hasCode(error, "no-room")) throw error;
    });
    if (room?.you.seats.length) return [{ ...room, changed_at: at, guest: true }];
    forgetSeat(id);
    return [];
  });
  const rooms = (await Promise.all([...visited, ...own])).flat();
  const distinct = new Map<string, ListedRoom>(rooms.map((room) => [room.id, room]));
  return [...distinct.values()].sort((a, b) => b.changed_at - a.changed_at);
}

export function getRoom(id: string, options: Options & { since?: number; token?: string } = {}) {
  const token = "token" in options ? options.token : tokenFor(id);
  return request("get_room", { params: { id, since: options.since }, token }, options);
}

/** Delete a room of the household. A guest only takes it off their own shelf. */
export async function deleteRoom({ id, guest }: Pick<ListedRoom, "id" | "guest">): Promise<void> {
  if (guest) return forgetSeat(id);
  // A tablet of the household may also have been a guest, and only the host may delete.
  if (!households().includes(tokenFor(id))) forgetSeat(id);
  await request("delete_room", inRoom(id));
}

export const getRecord = (id: string) => request("get_record", inRoom(id));
export const getHint = (id: string) => request("get_hint", inRoom(id));
export const playAgain = (id: string) => request("play_again", inRoom(id));
export const invite = (id: string) => request("create_invite", inRoom(id));

export function sendEvent(id: string, version: number, event: GameEvent, options: Options) {
  return request("play_event", { ...inRoom(id), body: { version, event } }, options);
}

export function undo(id: string, version: number, options: Options) {
  return request("undo", { ...inRoom(id), body: { version } }, options);
}

/** Take a free seat as a guest, and keep its token. */
export async function joinSeat(id: string, body: Shapes["Joining"]): Promise<void> {
  keepSeat(id, (await request("take_seat", { params: { id }, body })).token);
}

/** Free a seat for a guest, or take it over to the host's screen. */
export function reseat(id: string, seat: number, remote: boolean) {
  return request("reseat", { ...inRoom(id), params: { id, seat }, body: { remote } });
}

export const enterCode = (code: string) => request("redeem_code", { body: { code } });
export const checkRules = (body: Shapes["RulesToCheck"], options?: Options) =>
  request("check_rules", { body }, options);
export const checkRecord = (body: Blob) => request("check_record", { body });

export function checkRulesFile(body: Blob, game?: string) {
  return request("read_rules_file", { params: { game }, body });
}

/** A page of the replay of a room, by its id, or of a record. */
export function getReplay(source: string | Blob, start: number): Promise<Shapes["Replay"]> {
  return source instanceof Blob
    ? request("replay_file", { params: { start }, body: source })
    : request("replay_room", { params: { id: source, start } });
}
