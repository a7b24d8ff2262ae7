/** The secrets that this browser holds: its household's key, and its seats in others' rooms. */
import { type Check, isText, recall, remember } from "../storage";

const KEPT_HOUSEHOLDS = 4;
const KEPT_SEATS = 12;

interface GuestSeat {
  room: string;
  token: string;
  /** When it was taken, in seconds since 1970. */
  at: number;
}

/** Anything else could not stand in a header. */
const isSecret = (value: unknown): value is string =>
  isText(value) && /^[\w.~-]{16,200}$/.test(value);

const isSeat = (value: unknown): value is GuestSeat => {
  const { room, token, at } = (value ?? {}) as Partial<GuestSeat>;
  return isText(room) && isSecret(token) && typeof at === "number";
};

function recallList<T>(name: string, check: Check<T>): T[] {
  return (recall(name, Array.isArray) ?? []).filter(check);
}

/** 128 random bits. `crypto.randomUUID` is missing over plain HTTP; this is not. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The keys whose games this browser lists. New games go to the first, which is made if need be. */
export function households(): [string, ...string[]] {
  const [current, ...earlier] = recallList("households", isSecret);
  if (current) return [current, ...earlier];
  adoptHousehold(randomKey());
  return households();
}

/** Take a key from `splashbox play`. Earlier ones are kept, so that their games stay listed. */
export function adoptHousehold(key: string): void {
  if (!isSecret(key)) return;
  const others = recallList("households", isSecret).filter((other) => other !== key);
  remember("households", [key, ...others].slice(0, KEPT_HOUSEHOLDS));
}

export const guestSeats = () => recallList("seats", isSeat);

const seatsBut = (room: string) => guestSeats().filter((seat) => seat.room !== room);

/** Play a room with this token in this tab, whatever another tab may do. */
export function pinToken(room: string, token: string | undefined): void {
  remember(`token.${room}`, token, "sessionStorage");
}

export function keepSeat(room: string, token: string): void {
  pinToken(room, token);
  remember(
    "seats",
    [{ room, token, at: Date.now() / 1000 }, ...seatsBut(room)].slice(0, KEPT_SEATS),
  );
}

export function forgetSeat(room: string): void {
  pinToken(room, undefined);
  remember("seats", seatsBut(room));
}

export function tokenFor(room: string): string {
  return (
    recall(`token.${room}`, isSecret, "sessionStorage") ??
    guestSeats().find((seat) => seat.room === room)?.token ??
    households()[0]
  );
}

/** "Play again" makes a room in which the old room's tokens hold. */
export function carryToken(from: string, to: string): void {
  const token = tokenFor(from);
  if (!guestSeats().some((seat) => seat.token === token)) pinToken(to, token);
  else {
    forgetSeat(from);
    keepSeat(to, token);
  }
}
