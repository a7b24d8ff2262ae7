/** The square pictures that stand beside captions and rules, for players who do not read. */

import type { ComponentChildren } from "preact";
import { Icon } from "../../../kit";
import type { ColourFace, Kind, Offer } from "../types";
import { Animal } from "./Animal";
import { CORAL, SUN, WATER, WHITE } from "./colours";
import { Glass } from "./Glass";
import { AllAboard, PRESETS, Rider } from "./setup";
import { Arrow, Drop, Finger, Flower, Seesaw, Splash, Umbrella } from "./signs";
import { At, Inked, Picture } from "./svg";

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

/** After a splash, the animals go on again. */
export const puttingAgain = () => (
  <Picture>
    <At x={-26} y={24} size={0.5}>
      <Splash />
    </At>
    <At x={-4} y={-20} size={0.58}>
      <Animal kind="frog" />
    </At>
    <At x={28} y={24} size={0.5} turn={180}>
      <Arrow />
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

/** An animal that holds others up. The first two of them are drawn, one on the other. */
export function Carrier({ kind, carries }: Pick<Offer, "kind" | "carries">) {
  const shown = carries.slice(0, 2);
  return (
    <>
      <At y={shown.length ? 14 : 0} size={shown.length ? 0.66 : 0.78}>
        <Animal kind={kind} />
      </At>
      {shown.map((above, level) => (
        <At key={level} y={-27 - 29 * level} size={0.48} turn={level ? -12 : 12}>
          <Animal kind={above} alarmed />
        </At>
      ))}
    </>
  );
}

export const carrying = (offer: Offer) => (
  <Picture>
    <At y={15} size={0.8}>
      <Carrier {...offer} />
    </At>
  </Picture>
);

export const levelling = () => (
  <Picture>
    <Glass steepness={0.6} uphill={[1, -1]} />
  </Picture>
);

export const balancing = PRESETS.steady;
export const together = PRESETS.together;
export const dry = PRESETS["no-drops"];

export const allAboard = () => (
  <Picture>
    <AllAboard />
  </Picture>
);

export const sunset = () => <Icon name="sunset" />;
export const crown = () => <Icon name="crown" />;

/** The picture on the big button: the animal in its bubble, and which way it will go. */
export function ButtonFace({ kind, lifting }: { kind: Kind; lifting: boolean }) {
  return (
    <svg viewBox="-150 -50 300 100" aria-hidden="true">
      <Inked>
        <At x={-60} y={-2}>
          <circle r="43" fill={WHITE} fill-opacity="0.75" stroke="none" />
          <At size={0.74}>
            <Animal kind={kind} />
          </At>
        </At>
        <At x={60} y={-2} size={0.62} turn={lifting ? 0 : 180}>
          <Arrow fill={WHITE} />
        </At>
      </Inked>
    </svg>
  );
}
