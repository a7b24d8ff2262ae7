/** The targets of the board's mode, each in yellow with the picture of its verb. */

import { inked, oval, SUN, WHITE } from "../../../kit";
import { Thing, VERB_PICTURES } from "../art/Thing";
import { DEEP, EMPTIED, WATER } from "../art/things";
import { bearing, between, type Hole, includes, jitter, moveTo } from "../geometry/layout";
import { type Offer, outlineOf, TARGET_RADIUS, type Target } from "../input/targets";
import { placeOf } from "../types";
import { seaOutline } from "./Sea";

const GLOW = "#ffe9a8";

/** A yellow ring with an ink edge. `radius` is to the outside of that edge. */
function Ring({ radius, fill }: { radius: number; fill: string }) {
  return (
    <>
      <circle r={radius - 7} fill={fill} stroke-width="14" data-middle />
      <circle r={radius - 7} fill="none" stroke={SUN} stroke-width="9" />
    </>
  );
}

/** For targets that come in dozens, so that the sea can be seen through them. */
function PaleRing({ fill }: { fill: string }) {
  return (
    <circle
      r={TARGET_RADIUS - 2.5}
      fill={fill}
      fill-opacity="0.6"
      stroke={SUN}
      stroke-width="5"
      data-middle
    />
  );
}

interface MarkProps {
  target: Target;
  hacked: boolean;
  emptied: boolean;
  /** Where the player's figure stands. */
  figure: Hole | undefined;
}

/** Footprints that point away from the figure. */
function WalkMark({ target: { via, middle }, hacked, figure }: MarkProps) {
  const turn = bearing(via[via.length - 1] ?? figure ?? middle, middle);
  const fill = hacked ? "none" : GLOW;
  return (
    <>
      {via.length ? <PaleRing fill={fill} /> : <Ring radius={TARGET_RADIUS} fill={fill} />}
      {hacked ? (
        <Thing name="move" x={20} y={20} size={36} turn={turn} />
      ) : (
        <Thing name="move" size={via.length ? 38 : 54} turn={turn} />
      )}
    </>
  );
}

/** The verb's picture. At a hacked hole it is shown coming down on that hole. */
function VerbPicture({ target: { event }, emptied }: MarkProps) {
  const hole = (x: number) => <path d={oval(x, 17, 19, 11)} fill={emptied ? EMPTIED : DEEP} />;
  switch (event.do) {
    case "fish":
      return (
        <>
          {hole(7)}
          <Thing name="fish" x={-5} y={-3} size={58} />
        </>
      );
    case "freeze":
      return (
        <>
          {hole(0)}
          <Thing name="crystal" y={-9} size={48} />
        </>
      );
    case "reopen":
      return (
        <>
          <Thing name="crystal" x={-6} y={8} size={52} />
          <Thing name="calm" x={11} y={-11} size={46} />
        </>
      );
    default:
      return <Thing name={VERB_PICTURES[event.do]} size={event.do === "hack" ? 58 : 48} />;
  }
}

/** What is drawn on one target, around 0, 0. */
function Mark(props: MarkProps) {
  const { event, floe, wasted } = props.target;
  if (event.do === "step") return <WalkMark {...props} />;
  if (wasted)
    return <circle r={TARGET_RADIUS - 3} fill="none" stroke-dasharray="4 9" data-middle />;
  return (
    <>
      {event.do === "start" ? (
        <PaleRing fill={GLOW} />
      ) : (
        <Ring radius={floe ? 39 : TARGET_RADIUS} fill={GLOW} />
      )}
      <VerbPicture {...props} />
    </>
  );
}

interface Props extends Offer {
  /** The target that is pointed at. The others fade a little. */
  advised: Target | undefined;
  figure: Hole | undefined;
}

export function Targets({ scene: { position }, targets, advised, figure }: Props) {
  return (
    <g class="ice-targets" {...inked(2.4)}>
      {targets.map((target) => {
        const { event, floe, holes, middle } = target;
        const isIn = (set: string) => holes.some((hole) => includes(set, hole));
        return (
          <g
            key={placeOf(event)}
            data-target={placeOf(event)}
            data-verb={event.do}
            opacity={advised && advised !== target ? 0.6 : undefined}
          >
            {floe && <path d={floe.outline} fill="none" stroke={SUN} stroke-width="6" />}
            <g transform={moveTo(middle)}>
              <Mark
                target={target}
                hacked={isIn(position.hacked)}
                emptied={isIn(position.emptied)}
                figure={figure}
              />
            </g>
          </g>
        );
      })}
    </g>
  );
}

/** What is left of a far walk, from the hole that the figure has reached. */
export function Footprints({ walk, figure }: { walk: Target; figure: Hole }) {
  const whole = [...walk.via, ...walk.holes];
  const route = [figure, ...whole.slice(whole.indexOf(figure) + 1)];
  if (route.length === 1) return null;
  const line = `M${route.map(({ x, y }) => `${x} ${y}`).join(" ")}`;
  return (
    <g data-footprints={route.map(({ name }) => name).join(" ")}>
      <path d={line} fill="none" {...inked(50)} />
      <path d={line} fill="none" {...inked(44)} stroke={WHITE} />
      {route.slice(1).flatMap((to, index) => {
        const from = route[index] ?? to;
        const turn = bearing(from, to);
        return [0.45, 0.95].map((share) => (
          <Thing
            key={to.name + share}
            name="move"
            {...between(from, to, share)}
            size={44}
            turn={turn}
          />
        ));
      })}
    </g>
  );
}

/** In the weather step, rain or snow falls, and all but the targets lies in the cloud's shadow. */
export function CloudShadow({ scene, layout, targets }: Offer) {
  const snow = scene.position.weather === "crystal";
  const falling = [...layout.holes.values()].map(({ x, y, index }) => {
    const at = { x: x + 45 * jitter(index, 3), y: y + 40 * jitter(index, 4) };
    return `M${at.x} ${at.y}${snow ? "h0" : "l-7 18"}`;
  });
  return (
    <g class="ice-shadow">
      <path
        d={seaOutline(layout) + targets.map(outlineOf).join("")}
        fill-rule="evenodd"
        fill="#2a62b8"
        opacity="0.4"
      />
      <path
        d={falling.join("")}
        fill="none"
        stroke={snow ? WHITE : WATER}
        stroke-width={snow ? 10 : 4}
        stroke-linecap="round"
      />
    </g>
  );
}

/** A puzzle's stars and flags. They lie over the targets, and under the figures. */
export function Goals({ scene: { puzzle, position }, layout, floes, targets }: Offer) {
  const holes = puzzle?.goal.stand?.flatMap((name) => layout.holes.get(name) ?? []) ?? [];
  const flagged = floes.filter((floe) => includes(position.flags, floe.holes[0]));
  return (
    <>
      {holes.map((hole) => (
        <g key={hole.name} transform={moveTo(hole)}>
          <circle r="40" fill={WHITE} />
          <Thing name="star" size={80} />
        </g>
      ))}
      {flagged.map((floe) => {
        const aside = targets.some((target) => target.floe === floe) ? 56 : 10;
        const { x, y } = floe.middle;
        return <Thing key={floe.letter} name="flag" x={x + aside} y={y - 24} size={76} />;
      })}
    </>
  );
}
