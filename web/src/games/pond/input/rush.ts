/** With steady hands: how the length of a press becomes the rush of a put. */

/** How long the button must be held for a gentle put. */
const LOWERING_MS = 1400;
/** A shorter press is a tap by a player who has not understood yet, and drops nothing. */
const SHORTEST_HOLD_MS = 300;

export const heightAfter = (ms: number) => Math.max(0, 1 - ms / LOWERING_MS);

/** The rush of a put after a press of this length, or null if it was only a tap. */
export const rushAfter = (ms: number) => (ms < SHORTEST_HOLD_MS ? null : heightAfter(ms));
