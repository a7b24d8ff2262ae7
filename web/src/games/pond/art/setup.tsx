/** The pictures of set-up's other questions: who starts, a player's help, and steady hands. */

import { Animal } from "./Animal";
import { GO, SUN, WHITE } from "./colours";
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

/** A finger holds the big button, which fills as the frog's bubble comes down. */
export function SteadyHands() {
  return (
    <Picture>
      <circle cx="-14" cy="-22" r="26" fill={WHITE} fill-opacity="0.6" />
      <At x={-14} y={-22} size={0.42}>
        <Animal kind="frog" />
      </At>
      <path d="M27-38v28M18-19l9 10l9-10" stroke-width="4" />
      <rect x="-44" y="11" width="76" height="26" rx="13" fill={SUN} />
      <path d="M0 11H-31a13 13 0 0 0 0 26H0Z" fill={GO} />
      <At x={13} y={18} size={0.38} turn={-24}>
        <Finger />
      </At>
    </Picture>
  );
}
