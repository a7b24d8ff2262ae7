/** Following a link to a household's games: `#household=KEY`, perhaps with `&setup=GAME`. */

import { signal } from "@preact/signals";
import { transport } from "#transport";
import { redirect } from "../base/routes";
import { checkHousehold } from "./api";
import { adoptHousehold, heldHouseholds, isSecret } from "./keys";

/** An earlier key of this browser, and how many games still belong to it. */
export interface LeftBehind {
  key: string;
  games: number;
}

/** What a link leaves to be told or asked: that it is broken, or whether to bring games along. */
export const linkOutcome = signal<"broken" | LeftBehind | null>(null);
/** The key that a link has last brought. Lists of games are renewed when it changes. */
export const linkedHousehold = signal("");

/** `splashbox play` makes keys of 22 characters, the page of 32, and other programs longer ones. */
const isFromPlay = (key: string) => /^[\w-]{22}$/.test(key);
const looksWhole = (key: string) => isFromPlay(key) || /^([\w-]{32}|[\w-]{36,200})$/.test(key);

const PATIENTLY = { retry: () => true };

export async function leftBehind(key: string): Promise<LeftBehind | null> {
  const { games } = await checkHousehold(key, PATIENTLY);
  return games ? { key, games } : null;
}

function adopt(key: string): void {
  adoptHousehold(key);
  linkedHousehold.value = key;
}

/**
 * A key of the usual length is used at once. Any other may be cut off, and is used only if the table
 * knows it. The table always knows the key of `splashbox play`, so an unknown one was mistyped.
 */
async function takeKey(key: string): Promise<void> {
  const earlier = heldHouseholds();
  if (looksWhole(key)) adopt(key);
  if (transport.device) return;
  if (!looksWhole(key) || isFromPlay(key)) {
    if (!isSecret(key) || !(await checkHousehold(key, PATIENTLY)).known) {
      linkOutcome.value = "broken";
      return;
    }
    adopt(key);
  }
  if (earlier[0] && !earlier.includes(key)) linkOutcome.value = await leftBehind(earlier[0]);
}

/** Follow a fragment, if it is a household's link, and take it out of the address. */
export async function followHouseholdLink(hash: string): Promise<void> {
  const fields = new URLSearchParams(hash.slice(1));
  const key = fields.get("household");
  if (key === null) return;
  const game = fields.get("setup");
  const taken = takeKey(key);
  redirect(...(game ? ["setup", game] : []));
  await taken.catch(() => {}); // The home screen says why the table refuses this browser.
}
