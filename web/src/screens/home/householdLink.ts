/** The link to a household's games: `#household=KEY`, perhaps with `&setup=GAME`. */
import { signal } from "@preact/signals";
import { transport } from "#transport";
import { redirect } from "../../base/routes";
import { checkHousehold } from "../../client/api";
import { adoptHousehold, heldHouseholds, isFromPlay, looksWhole } from "../../client/keys";

/** A key from a link that may have been cut off or mistyped. */
export const doubtfulKey = signal<string | null>(null);
/** The key that a link has just replaced, whose games the other devices do not see. */
export const replacedKey = signal<string | null>(null);

export function joinHousehold(key: string): void {
  const held = heldHouseholds();
  adoptHousehold(key);
  if (!held.includes(key)) replacedKey.value = held[0] ?? null;
}

/**
 * The link that `splashbox play` prints is the one that people type, and its table knows the key
 * even before the first game. An unknown one is still adopted, but no games are offered to it.
 */
async function checkForTypo(key: string): Promise<void> {
  if ((await checkHousehold(key)).known) return;
  replacedKey.value = null;
  doubtfulKey.value = key;
}

/** Take a key out of the address, so that it stays out of the history. */
export function takeHouseholdLink(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const key = fields.get("household");
  if (key === null) return;
  if (isFromPlay(key) && !transport.device) checkForTypo(key).catch(() => {});
  if (looksWhole(key)) joinHousehold(key);
  else doubtfulKey.value = key;
  const game = fields.get("setup");
  redirect(...(game ? ["setup", game] : []));
}
