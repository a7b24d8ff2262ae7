/** The pictures of set-up: each preset, who starts, a player's help, and steady hands. */

import type { ComponentChildren, VNode } from "preact";
import type { Kind, Pond } from "../types";
import { Animal } from "./Animal";
import { CORAL, GO, SUN, WHITE } from "./colours";
import { Drop, Finger, Flower, Seesaw, Umbrella } from "./signs";
import { At, Picture } from "./svg";

interface Riding {
  kind: Kind;
  x: number;
  size: number;
  alarmed?: boolean;
}

/** An animal that stands on the seesaw. */
export function Rider({ kind, x, size, alarmed }: Riding) {
  return (
    <At x={x} y={-3 - 45 * size} size={size}>
      <Animal kind={kind} alarmed={alarmed} />
    </At>
  );
}

/** A level disc with one of each animal on it. */
export function AllAboard() {
  return (
    <Seesaw lean={0}>
      <Rider kind="butterfly" x={-31} size={0.34} />
      <Rider kind="bee" x={32} size={0.32} />
      <Rider kind="frog" x={0} size={0.44} />
    </Seesaw>
  );
}

/** A drop that is crossed out. */
export function NoDrop() {
  return (
    <>
      <At size={0.72}>
        <Drop />
      </At>
      <path d="M-31-31L31 31" stroke-width="12" />
      <circle r="43" stroke-width="12" />
      <g stroke={CORAL} stroke-width="7">
        <path d="M-30-30L30 30" />
        <circle r="43" />
      </g>
    </>
  );
}

export const square = (drawing: ComponentChildren) => () => <Picture>{drawing}</Picture>;

export const PRESETS: Record<Pond["preset"], () => VNode> = {
  classic: square(
    <Seesaw lean={9}>
      <Rider kind="bee" x={-27} size={0.38} />
      <Rider kind="frog" x={18} size={0.54} />
    </Seesaw>,
  ),
  travel: square(
    <>
      <At x={-29} y={29} size={0.38}>
        <Flower colour="yellow" />
      </At>
      <At x={29} y={29} size={0.38}>
        <Flower colour="red" />
      </At>
      <path d="M-38 4Q-38-14-29-24M29-24Q38-14 38 4M30-2l8 7l7-8" />
      <At y={-18} size={0.56} turn={14}>
        <Animal kind="frog" />
      </At>
    </>,
  ),
  "no-drops": square(<NoDrop />),
  dragonfly: square(
    <At turn={18} size={0.95}>
      <Animal kind="dragonfly" />
    </At>,
  ),
  short: square(
    <>
      <At x={-16} size={0.9}>
        <Drop />
      </At>
      <circle cx="27" cy="22" r="20" fill={SUN} />
      <path d="M21 16l8-6v24" stroke-width="6" />
    </>,
  ),
  steady: square(
    <Seesaw lean={0}>
      <Rider kind="frog" x={-23} size={0.48} />
      <Rider kind="frog" x={23} size={0.48} />
    </Seesaw>,
  ),
  wild: square(
    <>
      <Seesaw lean={24}>
        <Rider kind="frog" x={8} size={0.54} alarmed />
      </Seesaw>
      <path d="M-44-12q2-12 10-20M-32-10q2-8 7-13" />
    </>,
  ),
  quick: square(
    <>
      <At x={-20} y={14} size={0.6}>
        <Animal kind="frog" />
      </At>
      <At x={22} y={-8} size={0.9} turn={12}>
        <path d="M-16-30C-16-10-3-8-3 0S-16 10-16 30H16C16 10 3 8 3 0S16-10 16-30Z" fill={WHITE} />
        <path d="M-10-15H10L0-4ZM-13 28Q0 8 13 28Z" fill={SUN} stroke="none" />
        <path d="M-19-32H19M-19 32H19" stroke-width="9" />
        <path d="M-19-32H19M-19 32H19" stroke={CORAL} stroke-width="4" />
      </At>
    </>,
  ),
  together: square(
    <>
      <At y={6}>
        <AllAboard />
      </At>
      <path d="M0-21C-24-34-15-49-7-47Q-2-46 0-41Q2-46 7-47C15-49 24-34 0-21Z" fill={CORAL} />
    </>,
  ),
};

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
