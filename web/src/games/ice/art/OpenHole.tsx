import { oval, type Shape, Shapes, SKY, WHITE } from "../../../kit";
import { type Hole, jitter } from "../geometry/layout";
import { Thing } from "./Thing";
import { DEEP, EMPTIED } from "./things";

export const jagged = (hole: Hole, radius: number) =>
  `M${Array.from({ length: 11 }, (_, corner) => {
    const angle = ((corner + jitter(hole.index)) * 2 * Math.PI) / 11;
    const reach = radius + 3.5 * jitter(hole.index, corner);
    return `${(reach * Math.cos(angle)).toFixed(1)} ${(0.9 * reach * Math.sin(angle)).toFixed(1)}`;
  }).join(" ")}z`;

/** Cracks that run out from a hole, from `inner` to `outer` units away. */
export const cracks = (hole: Hole, inner: number, outer: number) =>
  Array.from({ length: 6 }, (_, crack) => {
    const at = (share: number, swerve: number) => {
      const angle = ((crack + 0.3 * jitter(hole.index, crack)) * Math.PI) / 3 + swerve;
      const reach = inner + (outer - inner) * share;
      return `${(reach * Math.cos(angle)).toFixed(1)} ${(reach * Math.sin(angle)).toFixed(1)}`;
    };
    return `M${at(0, 0)} ${at(0.4, 0.14)} ${at(0.65, -0.06)} ${at(1, 0.08)}`;
  }).join("");

/** A hacked hole around 0, 0: dark while there may be fish in it, pale once it is emptied. */
export function OpenHole({ hole, emptied }: { hole: Hole; emptied?: boolean }) {
  const bubbles: Shape = [oval(-9, 8, 4.5) + oval(4, -1, 3.2) + oval(12, 11, 2.4), SKY, 0];
  return (
    <>
      <path d={cracks(hole, 28, 43)} fill="none" stroke="#6f9cc0" stroke-width="2" />
      <path d={jagged(hole, 31)} fill={emptied ? WHITE : SKY} />
      <path d={oval(0, 4, 25, 20)} fill={emptied ? EMPTIED : DEEP} stroke="none" />
      {emptied ? <Thing name="bone" y={3} size={46} turn={-14} /> : <Shapes of={[bubbles]} />}
    </>
  );
}
