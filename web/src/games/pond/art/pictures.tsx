/** The square pictures that stand beside captions and rules, for players who do not read. */

import type { ComponentChildren } from "preact";
import { Icon } from "../../../kit";
import type { ColourFace, Kind } from "../types";
import { Animal } from "./Animal";
import { CORAL, SUN, WATER, WHITE } from "./colours";
import { Glass } from "./Glass";
import { AllAboard, PRESETS, Rider } from "./presets";
import { Arrow, Drop, Finger, Flower, Seesaw, Splash, Umbrella } from "./signs";
import { At, Picture } from "./svg";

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

export const putting = (kind: Kind, colour: ColourFace | null) =>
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

/** A finger on the big button. */
export const pressing = (kind: Kind, lifting = false) => (
  <Picture>
    <rect x="-48" y="-36" width="96" height="48" rx="24" fill={SUN} />
    <At x={-21} y={-12} size={0.42}>
      <Animal kind={kind} />
    </At>
    <At x={20} y={-15} size={0.34} turn={lifting ? 0 : 180}>
      <Arrow fill={WHITE} />
    </At>
    <At x={2} y={2} size={0.56} turn={-25}>
      <Finger />
    </At>
  </Picture>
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

/** A splash, with what it cost. */
export const splashing = (cost?: "drop" | "umbrella") => (
  <Picture>
    <At x={cost ? -6 : 0} size={cost ? 0.9 : 1}>
      <Splash />
    </At>
    {cost === "drop" && (
      <At x={28} y={22} size={0.54}>
        <Drop />
      </At>
    )}
    {cost === "umbrella" && (
      <At x={10} y={-8} size={0.8} turn={16}>
        <Umbrella />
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
    <Glass steepness={0.6} uphill={[1, -1]} />
  </Picture>
);

export const balancing = PRESETS.steady;
export const together = PRESETS.together;
/** A drop that is crossed out. */
export const dry = PRESETS["no-drops"];

export const allAboard = () => (
  <Picture>
    <AllAboard />
  </Picture>
);

export const sunset = () => <Icon name="sunset" />;
export const crown = () => <Icon name="crown" />;
