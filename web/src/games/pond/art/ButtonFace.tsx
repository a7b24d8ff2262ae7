import type { Kind } from "../types";
import { Animal } from "./Animal";
import { WHITE } from "./colours";
import { Arrow } from "./signs";
import { At, Inked } from "./svg";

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
