/**
 * The secrets that this browser holds: its households' keys, and the tokens of seats that it took as
 * a guest. It shows them all with every request, and may do whatever any of them allows.
 */
import { type Check, isObject, isText, recall, remember } from "../base/storage";
import type { Credentials } from "./transport";

/** The table takes at most 64 secrets in one request. */
const KEPT_HOUSEHOLDS = 16;
const KEPT_SEATS = 48;

/** A token holds in its room and in every room that follows by "play again". */
interface GuestSeat {
  token: string;
}

/** Only these characters can be sent in an HTTP header. */
export const isSecret = (value: unknown): value is string =>
  isText(value) && /^[\w.~-]{16,200}$/.test(value);

const isSeat = (value: unknown): value is GuestSeat => isObject(value) && isSecret(value.token);

function recallList<T>(name: string, check: Check<T>): T[] {
  return (recall(name, Array.isArray) ?? []).filter(check);
}

/** 128 random bits. `crypto.randomUUID` is missing over plain HTTP; this is not. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Tells this browser from the household's other devices. It is no secret, and grants nothing. */
export function deviceId(): string {
  if (!heldDeviceId()) remember("device", randomKey());
  return heldDeviceId() as string;
}

/** The device's id, without making one. */
export const heldDeviceId = () => recall("device", isSecret);

/** The keys whose games this browser lists. New games go to the first, which is made if need be. */
export function households(): [string, ...string[]] {
  const [current, ...earlier] = heldHouseholds();
  if (current) return [current, ...earlier];
  adoptHousehold(randomKey());
  return households();
}

/** Make a key the current one. Earlier ones are kept, so that their games stay listed. */
export function adoptHousehold(key: string): void {
  const others = heldHouseholds().filter((other) => other !== key);
  remember("households", [key, ...others].slice(0, KEPT_HOUSEHOLDS));
}

/** The keys that this browser holds, without making one. */
export const heldHouseholds = () => recallList("households", isSecret);

export function keepSeat(token: string): void {
  remember("seats", [{ token }, ...recallList("seats", isSeat)].slice(0, KEPT_SEATS));
}

export function credentials(): Required<Credentials> {
  const [token, ...earlier] = households();
  return { token, keys: [...earlier, ...recallList("seats", isSeat).map((seat) => seat.token)] };
}
