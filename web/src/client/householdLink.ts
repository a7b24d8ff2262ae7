/**
 * Following a link to a household's games. `#pair=CODE` carries a code that expires, so it may stay
 * in the browser's history. `#household=KEY` carries the key itself. Either may add `&setup=GAME`.
 */

import { signal } from "@preact/signals";
import { transport } from "#transport";
import { redirect } from "../base/routes";
import { checkHousehold, redeemPairing } from "./api";
import { hasCode } from "./errors";
import { adoptHousehold, heldHouseholds, isSecret } from "./keys";

/** An earlier key of this browser that still has games, people or rules, and how many games. */
export interface LeftBehind {
  key: string;
  games: number;
}

/** What a link leaves to be told or asked: why it failed, or whether to bring games along. */
type Outcome = "broken" | "expired" | LeftBehind | null;

export const linkOutcome = signal<Outcome>(null);
/** The key that a link has last brought. Lists of games are renewed when it changes. */
export const linkedHousehold = signal("");

/** `splashbox play` makes keys of 22 characters, the page of 32, and other programs longer ones. */
const isFromPlay = (key: string) => /^[\w-]{22}$/.test(key);
const looksWhole = (key: string) => isFromPlay(key) || /^([\w-]{32}|[\w-]{36,200})$/.test(key);

const PATIENTLY = { retry: () => true };

export async function leftBehind(key: string): Promise<LeftBehind | null> {
  const { games, contents } = await checkHousehold(key, PATIENTLY);
  return games || contents ? { key, games } : null;
}

async function isKnown(key: string): Promise<boolean> {
  return isSecret(key) && (await checkHousehold(key, PATIENTLY)).known;
}

function adopt(key: string): void {
  adoptHousehold(key);
  linkedHousehold.value = key;
}

/** Whether to bring along the games of the key that a new one has replaced. */
async function offerToBring(key: string, earlier: string[]): Promise<Outcome> {
  return earlier[0] && !earlier.includes(key) ? leftBehind(earlier[0]) : null;
}

/**
 * A key of the usual length is used at once. Any other may be cut off, and is used only if the table
 * knows it. The table always knows the key of `splashbox play`, so an unknown one was mistyped.
 */
async function takeKey(key: string, earlier: string[]): Promise<Outcome> {
  if (looksWhole(key)) adopt(key);
  if (!looksWhole(key) || isFromPlay(key)) {
    if (!(await isKnown(key))) return "broken";
    adopt(key);
  }
  return offerToBring(key, earlier);
}

async function takeCode(code: string, earlier: string[]): Promise<Outcome> {
  try {
    const { key } = await redeemPairing(code, PATIENTLY);
    adopt(key);
    return await offerToBring(key, earlier);
  } catch (error) {
    if (!hasCode(error, "wrong-code", "too-many-guesses", "unreadable")) throw error;
    return "expired";
  }
}

/** Follow a fragment if it is a household's link, and go home or to the set-up that it names. */
export async function followHouseholdLink(hash: string): Promise<void> {
  const fields = new URLSearchParams(hash.slice(1));
  const [key, code, game] = ["household", "pair", "setup"].map((name) => fields.get(name));
  const secret = key ?? code;
  if (secret == null) return;
  redirect(...(game ? ["setup", game] : []));
  if (transport.device) return;
  const take = key === null ? takeCode : takeKey;
  // Any other refusal also meets the screen's own requests, and is shown there.
  linkOutcome.value = await take(secret, heldHouseholds()).catch(() => null);
}
