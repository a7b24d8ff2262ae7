/** The pictures of set-up's other questions: who starts, a player's help, and steady hands. */

import { Animal } from "./Animal";
import { SUN, WHITE } from "./colours";
import { Finger, Umbrella } from "./signs";
import { At, Picture } from "./svg";

export function Help() {
  return (
    <Picture>
      <Umbrella />
    </Picture>
  );
}

/** The youngest starts: a small frog beside a large one. */
export function WhoStarts() {
  return (
    <Picture>
      <At x={-17} y={12} size={0.68}>
        <Animal kind="frog" />
      </At>
      <At x={31} y={27} size={0.36}>
        <Animal kind="frog" />
      </At>
      <path d="M31 4L17-12H25V-32H37V-12H45Z" fill={SUN} />
    </Picture>
  );
}

/** A finger holds the frog's bubble on its way down. */
export function SteadyHands() {
  return (
    <Picture>
      <circle cx="-8" cy="-14" r="33" fill={WHITE} fill-opacity="0.6" />
      <At x={-8} y={-14} size={0.52}>
        <Animal kind="frog" />
      </At>
      <path d="M-20 26v18M-28 36l8 9l8-9" stroke-width="4" />
      <At x={10} y={2} size={0.52} turn={-24}>
        <Finger />
      </At>
    </Picture>
  );
}
