/**
 * The disc while an animal is to be lifted. Those that may be lifted glow, and the rest are dimmed.
 * One that others hide steps out from under them, so that every choice can be seen and tapped.
 */

import { type Figure, forwardOf } from "./figure";
import { mayOverlap, visibleShare } from "./picking";
import { restingOn, type Stacked } from "./piles";
import type { Snapshot, View } from "./snapshot";
import { bearingOf, distanceBetween, flattened, heading, polar, toDisc, toWorld } from "./space";

/** An animal counts as hidden when less of it is seen than this. */
export const WELL_SEEN = 0.8;
const stepsOf = (...lengths: number[]) =>
  lengths.flatMap((length) =>
    Array.from({ length: 12 }, (_, hour) => polar((hour * Math.PI) / 6, length)),
  );

/** The steps that it tries, in millimetres, with how much of it must then be seen. */
const ATTEMPTS = [
  { steps: stepsOf(20, 30, 40), seen: 0.97 },
  { steps: stepsOf(20, 30, 40, 52, 66, 82, 100), seen: WELL_SEEN },
  { steps: stepsOf(12, 25, 35, 46, 59, 74, 91, 115, 135), seen: WELL_SEEN },
];

export function withOffers(view: View): Snapshot {
  const { position, snapshot } = view;
  const names = position.pieces.filter(({ liftable }) => liftable).map(({ name }) => name);
  if (!names.length) return snapshot;
  let figures = snapshot.figures.map(
    (figure): Figure => ({ ...figure, mark: names.includes(figure.name) ? "offered" : "dimmed" }),
  );
  for (const figure of figures.filter(({ mark }) => mark === "offered").reverse()) {
    if (visibleShare(view, figure, figures) < WELL_SEEN)
      figures = steppedOut(view, figure, figures);
  }
  return { ...snapshot, figures, bright: [] };
}

export const withChosen = (snapshot: Snapshot, name: string | undefined): Snapshot => ({
  ...snapshot,
  figures: snapshot.figures.map((each) =>
    each.name === name ? { ...each, mark: "chosen" } : each,
  ),
});

/** The animals, with a hidden one moved to the nearest place where it is seen and hides no offer. */
function steppedOut(view: View, hidden: Figure, figures: Figure[]): Figure[] {
  const { camera, position, snapshot } = view;
  const others = figures.filter((figure) => figure !== hidden);
  const onDisc = others.map((figure) => ({ ...figure, ...toDisc(snapshot.disc, figure) }));
  const home = toDisc(snapshot.disc, hidden);
  const facing = heading(bearingOf(forwardOf(home)));
  // It would rather stand on the grass than on another animal, or in the pond.
  const cost = ({ at, rise }: Stacked) =>
    distanceBetween(flattened(at), flattened(home.at)) +
    2 * rise +
    Math.max(0, position.disc.pond_radius - Math.hypot(...flattened(at)));
  const isWellSeen = (figure: Figure, among: Figure[]) =>
    visibleShare(view, figure, among) >= WELL_SEEN;

  for (const { steps, seen } of ATTEMPTS) {
    const places = steps
      .map(([dx, dy]) => [home.at[0] + dx, home.at[1] + dy, hidden.halfSize[2]] as const)
      .filter((at) => Math.hypot(...flattened(at)) < position.disc.radius - hidden.halfSize[0])
      .map((at) => restingOn(onDisc, { ...hidden, at, facing }))
      .sort((a, b) => cost(a) - cost(b));
    for (const place of places) {
      const moved = { ...place, ...toWorld(snapshot.disc, place), home: hidden.at };
      const all = [...others, moved];
      const hides = (other: Figure) =>
        other.mark === "offered" &&
        mayOverlap(camera, moved, other) &&
        !isWellSeen(other, all) &&
        isWellSeen(other, others);
      if (visibleShare(view, moved, all) >= seen && !others.some(hides)) return all;
    }
  }
  return figures;
}
