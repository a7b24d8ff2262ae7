/** A change of weather: a drop or a crystal falls from the sky, and its place changes under it. */

import { ICE_SHADE, inked, type Point, SKY, WHITE } from "../../../kit";
import { Thing } from "../art/Thing";
import { WATER } from "../art/things";
import { moveTo } from "../geometry/layout";
import type { Progress } from "./animate";
import { within } from "./easing";
import { Spray } from "./Spray";

export function Weather({
  progress,
  at,
  outline,
}: {
  progress: Progress;
  at: Point;
  outline?: string;
}) {
  const verb = progress.step.event.do;
  const melting = verb === "thaw" || verb === "reopen";
  const [fall, spread] = [within(progress.t, 0, 0.45), within(progress.t, 0.45, 1)];
  return (
    <>
      <path d={outline} fill={melting ? WATER : ICE_SHADE} opacity={0.85 * spread} {...inked(0)} />
      <g transform={moveTo(at)}>
        <Thing
          name={verb === "reopen" ? "calm" : melting ? "drop" : "crystal"}
          y={-220 * (1 - fall ** 2)}
          size={within(fall, 0, 0.3) * (120 - 58 * fall)}
          turn={melting ? 0 : 180 * fall}
        />
        <Spray
          of={melting ? "drop" : "star"}
          fill={melting ? SKY : WHITE}
          t={spread}
          bits={10}
          reach={outline ? 130 : 70}
          toss={30}
        />
      </g>
    </>
  );
}
