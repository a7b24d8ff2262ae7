/** Which seats of a room are this device's, and noticing when a guest has lost one. */

import { listOf, t } from "../base/messages";
import { isCount, isObject, recall, remember } from "../base/storage";
import { playerName } from "../kit/art/looks";
import { getRoom, type ListedRoom, type Room, type Shapes } from "./api";
import { hasCode } from "./errors";
import { heldDeviceId } from "./keys";

type Seated = Pick<Room, "you">;

/** Whether this device is the host or has a seat. */
export const hasPart = ({ you }: Seated) => you.host || you.seats.length > 0;

/** The seats that this device plays: those it may, but for any that another tablet has claimed. */
export function ownSeats({ you, players }: Pick<Room, "you" | "players">): number[] {
  const isOwn = ({ remote, device }: Partial<Shapes["Player"]> = {}) =>
    remote || !device || device === heldDeviceId();
  return you.seats.filter((seat) => isOwn(players[seat]));
}

/** Whether seats may have changed hands. Null stands for changes that were missed. */
export const mayHaveReseated = (changes: Shapes["Change"][] | null) =>
  changes?.some(({ kind }) => kind === "seats") ?? true;

/** The seats that a guest has lost while keeping others. A host gives seats away on purpose. */
export function seatsLost(before: Seated, after: Seated): number[] {
  if (after.you.host || !hasPart(after)) return [];
  return before.you.seats.filter((seat) => !after.you.seats.includes(seat));
}

type Seating = Pick<Room, "id" | "game" | "over" | "players" | "you">;
type SeatsByRoom = Record<string, number[]>;

export interface Loss {
  room: Seating;
  seats: readonly number[];
}

const isSeatsByRoom = (value: unknown): value is SeatsByRoom =>
  isObject(value) && Object.values(value).every((it) => Array.isArray(it) && it.every(isCount));

/** The seats that this device last held as a guest, by room. */
const known = () => recall("guest-seats", isSeatsByRoom) ?? {};

/** Only a guest in an unfinished game is told of a lost seat. */
const playsAsGuest = ({ over, you }: Seating) => !over && !you.host;

function store(id: string, seats: number[]): void {
  const { [id]: earlier = [], ...others } = known();
  if (String(seats) === String(earlier)) return;
  remember("guest-seats", seats.length ? { ...others, [id]: seats } : others);
}

/** Note the seats that the player has been shown as theirs. */
export function noteSeats(room: Seating): void {
  store(room.id, playsAsGuest(room) ? room.you.seats : []);
}

async function roomUnlessDeleted(id: string): Promise<Room | undefined> {
  try {
    return await getRoom(id);
  } catch (error) {
    if (hasCode(error, "no-room")) return undefined;
    throw error;
  }
}

/** Seats that were lost while the room was closed. A room with none left is no longer `listed`. */
export async function findLoss(listed: readonly ListedRoom[]): Promise<Loss | undefined> {
  for (const [id, held] of Object.entries(known())) {
    const room = listed.find((it) => it.id === id) ?? (await roomUnlessDeleted(id));
    if (!room || !playsAsGuest(room)) {
      store(id, []);
      continue;
    }
    const seats = held.filter((seat) => !room.you.seats.includes(seat));
    if (seats.length) return { room, seats };
  }
}

export function lossText({ room, seats }: Loss): string {
  const names = seats.map((seat) => playerName(room.players[seat] ?? {}, seat));
  return t("notice-seats-lost", { names: listOf(names), count: names.length });
}
