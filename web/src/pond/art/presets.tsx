/** The pictures of set-up: the presets, who starts, and steady hands. */

import type { ComponentChildren } from "preact";
import type { Kind } from "../types";
import { Animal } from "./Animal";
import { CORAL, SUN, WHITE } from "./colours";
import { At, Drop, Finger, Flower, Picture, Seesaw } from "./signs";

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

const PRESETS: Record<string, ComponentChildren> = {
  classic: (
    <Seesaw lean={9}>
      <Rider kind="bee" x={-27} size={0.38} />
      <Rider kind="frog" x={18} size={0.54} />
    </Seesaw>
  ),
  travel: (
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
    </>
  ),
  "no-drops": (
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
  ),
  dragonfly: (
    <At turn={18} size={0.95}>
      <Animal kind="dragonfly" />
    </At>
  ),
  short: (
    <>
      <At x={-16} size={0.9}>
        <Drop />
      </At>
      <circle cx="27" cy="22" r="20" fill={SUN} />
      <path d="M21 16l8-6v24" stroke-width="6" />
    </>
  ),
  steady: (
    <Seesaw lean={0}>
      <Rider kind="frog" x={-23} size={0.48} />
      <Rider kind="frog" x={23} size={0.48} />
    </Seesaw>
  ),
  wild: (
    <>
      <Seesaw lean={24}>
        <Rider kind="frog" x={8} size={0.54} alarmed />
      </Seesaw>
      <path d="M-44-12q2-12 10-20M-32-10q2-8 7-13" />
    </>
  ),
};

export function Preset({ preset }: { preset: string }) {
  return <Picture>{PRESETS[preset] ?? PRESETS.classic}</Picture>;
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
