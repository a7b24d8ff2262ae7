/** For the tests of choosing rules. */
import type { GameEntry } from "../client/api";
import type { Rules } from "../kit/game";

/** The ice's entry in a catalogue, with only what the choice of rules reads. */
export const gameWith = (presets: Record<string, Rules>) =>
  ({ name: "ice", presets, default_preset: "classic", offered: null }) as GameEntry;
