/** The link to a household's games: `#household=KEY`, perhaps with `&setup=GAME`. */
import { signal } from "@preact/signals";
import { adoptHousehold, heldHouseholds, looksWhole } from "../connection/keys";
import { redirect } from "../routes";

/** A key from a link that may have been cut off. It has not been adopted. */
export const doubtfulKey = signal<string | null>(null);
/** The key that a link has just replaced, whose games the other devices do not see. */
export const replacedKey = signal<string | null>(null);

export function joinHousehold(key: string): void {
  const held = heldHouseholds();
  adoptHousehold(key);
  if (!held.includes(key)) replacedKey.value = held[0] ?? null;
}

/** Take a key out of the address, so that it stays out of the history. */
export function takeHouseholdLink(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const key = fields.get("household");
  if (key === null) return;
  if (looksWhole(key)) joinHousehold(key);
  else doubtfulKey.value = key;
  const game = fields.get("setup");
  redirect(...(game ? ["setup", game] : []));
}
