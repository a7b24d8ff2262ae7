/** The snapshots on the way from one to another. */

import type { Figure } from "./figure";
import type { Snapshot } from "./snapshot";
import { mix, poseBetween, raised, rotationBetween } from "./space";

export const smooth = (share: number) => share * share * (3 - 2 * share);

export function figureBetween(from: Figure, to: Figure, share: number): Figure {
  const [size, bubble] = [mix(from.size, to.size, share), mix(from.bubble, to.bubble, share)];
  return { ...to, ...poseBetween(from, to, share), size, bubble };
}

/** Part of the way between two snapshots. An animal that only one has comes from the sky, or goes. */
export function between(from: Snapshot, to: Snapshot, share: number): Snapshot {
  const away = (figure: Figure): Figure => ({ ...figure, at: raised(figure.at, 70), size: 0 });
  const match = (snapshot: Snapshot, { name }: Figure) =>
    snapshot.figures.find((f) => f.name === name);
  const leaving = from.figures.filter((figure) => !match(to, figure));
  return {
    ...to,
    disc: rotationBetween(from.disc, to.disc, share),
    figures: [
      ...to.figures.map((figure) =>
        figureBetween(match(from, figure) ?? away(figure), figure, share),
      ),
      ...leaving.map((figure) => figureBetween(figure, away(figure), share)),
    ],
  };
}
