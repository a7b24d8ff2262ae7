/** The animal in hand floats after the aim, instead of jumping to it. */

import { useLayoutEffect, useState } from "preact/hooks";
import { reducedMotion } from "../../../kit";
import { heldIn, type Snapshot } from "../scene/snapshot";
import { minus } from "../space";
import { animalBetween } from "./blending";

/** In this time it covers about two thirds of the way that is left. */
const LAG_MS = 70;
const FIRST_FRAME_MS = 16;
const ARRIVED_MM = 0.5;

/** The target, with the animal in hand on its way from where it last was. */
export function useFloating(target: Snapshot, floats: boolean): Snapshot {
  const held = heldIn(target);
  const [last, setLast] = useState({ animal: held, time: 0 });
  const from = floats && !reducedMotion.value && last.animal?.name === held?.name && last.animal;
  const underWay = from && held && Math.hypot(...minus(from.at, held.at)) > ARRIVED_MM;

  useLayoutEffect(() => {
    if (!underWay) {
      if (last.animal !== held) setLast({ animal: held, time: 0 });
      return;
    }
    const frame = requestAnimationFrame((time) => {
      const share = 1 - Math.exp(-(last.time ? time - last.time : FIRST_FRAME_MS) / LAG_MS);
      setLast({ animal: animalBetween(from, held, share), time });
    });
    return () => cancelAnimationFrame(frame);
  }, [held, last, underWay]);

  if (!underWay) return target;
  return { ...target, animals: target.animals.map((each) => (each === held ? from : each)) };
}
