/** Marks on the holes where a tap does something, and the glow of a hint or a lesson. */

import { Icon } from "../../shell/art/Icon";
import { CORAL, inked, PAPER, SUN } from "../../shell/art/paints";
import type { GameEvent } from "../../shell/game";
import { Thing } from "../art/Thing";
import type { ThingName } from "../art/things";
import type { IceScene } from "../types";
import { type Choice, type Choices, pictureOf } from "./choices";
import { type Hole, includes, type Layout, moveTo, type Point } from "./layout";
import type { Floe } from "./outlines";

function Badge({ name, x, y, size = 40 }: Point & { name: ThingName; size?: number }) {
  return (
    <>
      <circle cx={x} cy={y} r={size / 2} fill={PAPER} />
      <Thing name={name} x={x} y={y} size={size * 0.8} />
    </>
  );
}

/** A ring, with a picture of what can be done there. A far walk and a start get a dot alone. */
function Mark({ hole, choices, scene }: { hole: Hole; choices: Choice[]; scene: IceScene }) {
  const { hacked, emptied } = scene.position;
  const verbs = choices
    .filter(([event, more]) => event.hole && !more && event.do !== "start")
    .map(([event]) => event.do);
  const [open, far] = [includes(hacked, hole), choices.some(([event]) => event.hole)];
  const useful = verbs.filter((verb) => verb !== "fish" || !includes(emptied, hole));
  if (!useful.length) {
    const dotted = far && !verbs.length;
    return dotted ? <circle r="10" cy={open ? -28 : 0} fill={SUN} /> : null;
  }
  const size = useful.length > 1 ? 36 : 46;
  return (
    <>
      <circle r="36" fill="none" stroke-width="11" />
      <circle r="36" fill={open ? "none" : "#ffefc2"} stroke={SUN} stroke-width="6.5" />
      {useful.map((verb, place) => {
        const x = (place - (useful.length - 1) / 2) * 30;
        return open ? (
          <Badge key={verb} name={pictureOf(verb)} x={useful.length > 1 ? x : 26} y={26} />
        ) : (
          <Thing key={verb} name={pictureOf(verb)} x={x} size={size} />
        );
      })}
    </>
  );
}

interface Props {
  layout: Layout;
  floes: Floe[];
  scene: IceScene;
  choices: Choices;
}

export function Targets({ layout, floes, scene, choices }: Props) {
  // While the pips can still be spent, the floes' marks keep in the background.
  const onlyFloes = !scene.legal.some((event) => event.hole);
  return (
    <g class="ice-targets" {...inked(2.4)}>
      {floes.map(({ letter, outline, middle }) => {
        const event = scene.legal.find(({ floe }) => floe === letter);
        return (
          event && (
            <g key={letter}>
              {onlyFloes && <Glow outline={outline} colour={SUN} />}
              <Badge
                name={pictureOf(event.do)}
                x={middle.x - 16}
                y={middle.y + 12}
                size={onlyFloes ? 50 : 34}
              />
            </g>
          )
        );
      })}
      {[...layout.holes.values()].map((hole) => {
        const here = choices.get(hole.name);
        return (
          here && (
            <g key={hole.name} transform={moveTo(hole)}>
              <Mark hole={hole} choices={here} scene={scene} />
            </g>
          )
        );
      })}
    </g>
  );
}

function Glow({ outline, colour }: { outline: string; colour: string }) {
  return (
    <path
      d={outline}
      transform="translate(0 -4)"
      fill={SUN}
      fill-opacity="0.14"
      stroke={colour}
      stroke-width="7"
    />
  );
}

/** A glow on an event's hole or floe, with a hand that taps it a few times. */
export function Pointer({
  event,
  layout,
  floes,
}: { event: GameEvent } & Pick<Props, "layout" | "floes">) {
  const floe = floes.find(({ letter }) => letter === event.floe);
  const at = floe?.middle ?? layout.holes.get(String(event.hole));
  if (!at) return null;
  return (
    <g data-glow={event.hole ?? event.floe} {...inked(2.4)}>
      {floe && <Glow outline={floe.outline} colour={CORAL} />}
      <g transform={moveTo(at)}>
        <circle
          class="ice-glow"
          r="56"
          fill={SUN}
          fill-opacity="0.5"
          stroke={CORAL}
          stroke-width="6"
        />
        <Badge name={pictureOf(event.do)} x={0} y={0} size={62} />
        <g class="ice-hand">
          <Icon name="hand" x={2} y={8} size={66} />
        </g>
      </g>
    </g>
  );
}
