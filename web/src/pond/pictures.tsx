/** The square pictures that stand beside captions and rules, for players who do not read. */

import type { ComponentChildren } from "preact";
import { Animal } from "./art/Animal";
import { CORAL, WATER } from "./art/colours";
import { Preset, Rider } from "./art/presets";
import { Arrow, At, Drop, Finger, Flower, Picture, Seesaw, Splash } from "./art/signs";
import { Glass } from "./board/Level";
import type { Kind } from "./types";

/** An animal in the upper left, with a sign in the lower right. */
function withSign(kind: Kind, sign: ComponentChildren) {
  return (
    <Picture>
      <At x={-13} y={-12} size={0.72}>
        <Animal kind={kind} />
      </At>
      <At x={24} y={24} size={0.52}>
        {sign}
      </At>
    </Picture>
  );
}

export const putting = (kind: Kind, colour: string | null) =>
  withSign(
    kind,
    colour ? (
      <Flower colour={colour} />
    ) : (
      <At turn={180}>
        <Arrow />
      </At>
    ),
  );

export const lifting = (kind: Kind) => withSign(kind, <Arrow />);

export const tapping = (kind: Kind) =>
  withSign(
    kind,
    <At x={-22} y={-38} turn={-25}>
      <Finger />
    </At>,
  );

export const lacking = (kind: Kind) =>
  withSign(
    kind,
    <g>
      <path d="M-30-30L30 30M30-30L-30 30" stroke-width="28" />
      <path d="M-30-30L30 30M30-30L-30 30" stroke-width="17" stroke={CORAL} />
    </g>,
  );

export const rescuing = (kind: Kind) => (
  <Picture>
    <At x={-8} y={2} size={0.76}>
      <Animal kind={kind} alarmed />
    </At>
    <path d="M-47 22q8 8 16 0t15 0t16 0t16 0t15 0t16 0Q44 47 0 47T-47 22Z" fill={WATER.middle} />
    <At x={33} y={-25} size={0.42}>
      <Arrow />
    </At>
  </Picture>
);

export const travelling = () => <Preset preset="travel" />;

export const splashing = (drop: boolean) => (
  <Picture>
    <At x={drop ? -6 : 0} size={drop ? 0.9 : 1}>
      <Splash />
    </At>
    {drop && (
      <At x={28} y={22} size={0.54}>
        <Drop />
      </At>
    )}
  </Picture>
);

/** A frog weighs one side down. `lean` is in degrees, clockwise. */
export const tipping = (lean: number) => (
  <Picture>
    <Seesaw lean={lean}>
      <Rider kind="frog" x={Math.sign(lean) * 18} size={0.5} alarmed={Math.abs(lean) > 15} />
      <At x={-Math.sign(lean) * 30} y={-26} size={0.34} turn={180}>
        <Arrow />
      </At>
    </Seesaw>
  </Picture>
);

export const levelling = () => (
  <Picture>
    <Glass load={0.6} uphill={[1, -1]} />
  </Picture>
);

export const balancing = () => <Preset preset="steady" />;
