/** Everything that stands or moves on the ice. Only this is drawn again for each frame. */

import { playerColour } from "../../shell/art/looks";
import { inked, WHITE } from "../../shell/art/paints";
import { Fisher } from "../art/Fisher";
import { Rod } from "../art/Rod";
import { Thing } from "../art/Thing";
import { between, type Hole, type Layout, moveTo, type Point, thrown } from "../board/layout";
import type { Floe } from "../board/outlines";
import type { IceScene } from "../types";
import { Breaking, Cracking, raised } from "./Breaking";
import type { Moment, Show } from "./director";
import { bump, slowing, within } from "./easing";
import { Spray } from "./Spray";
import { Weather } from "./Weather";

/** A figure's feet are this far below the middle of its hole. */
const FEET = 24;

interface Pose {
  ground: Point;
  height: number;
  lean: number;
  /** Above 0 it is squashed, below 0 stretched. */
  squash: number;
}

function poseOf(stands: Point, moment: Moment | null, hole: Point = stands): Pose {
  const still = { ground: stands, height: 0, lean: 0, squash: 0 };
  const side = hole.x < stands.x ? -1 : 1;
  const t = moment?.t ?? 0;
  switch (moment?.beat) {
    case "land":
      return {
        ...still,
        height: 200 * (1 - within(t, 0, 0.45) ** 2),
        squash: 0.25 * bump(within(t, 0.45, 1)),
      };
    case "hop": {
      const flight = within(t, 0, 0.78);
      const squash = 0.18 * bump(within(t, 0.78, 1)) - 0.1 * bump(flight);
      const ground = between(stands, hole, flight);
      return { ground, height: 48 * bump(flight), lean: side * 10 * bump(flight), squash };
    }
    case "swing":
      return { ...still, lean: side * (10 - 22 * raised(t)), squash: 0.08 - 0.16 * raised(t) };
    case "burst":
      return { ...still, height: 24 * bump(within(t, 0.1, 0.6)) };
    case "cast":
      return { ...still, lean: -side * 14 * bump(within(t, 0, 0.5)) };
    default:
      return still;
  }
}

function Casting({ figure, hole, t }: { figure: Point; hole: Point; t: number }) {
  const side = hole.x < figure.x ? -1 : 1;
  const hand = { x: figure.x + side * 27, y: figure.y - 2 };
  const swing = slowing(within(t, 0.1, 0.6));
  const tip = { x: hand.x + side * (-20 + 70 * swing), y: hand.y - 85 + 20 * swing };
  const end = thrown(tip, hole, within(t, 0.25, 1), 60);
  return (
    <>
      <Rod hand={hand} tip={tip} end={end} slack={20 * t} />
      <Thing name="bobber" {...end} size={42} />
    </>
  );
}

interface Props {
  layout: Layout;
  floes: Floe[];
  scene: IceScene;
  show: Show;
}

export function Actors({ layout, floes, scene, show }: Props) {
  const moment = show.value;
  const { position, players } = scene;
  const holeAt = (name?: string | null) => layout.holes.get(name ?? "");
  const hole = holeAt(moment?.step.shown.hole ?? position.rod);
  const floe = floes.find(({ letter }) => letter === (hole?.floe ?? moment?.step.event.floe));
  const stands = position.figures.map((name) => holeAt(name) as Hole);
  if (moment?.beat === "land" && hole) stands[moment.step.seat] = hole;
  const actor = stands[scene.turn ?? -1];
  const hacking = moment?.step.event.do === "hack" && hole && actor;
  const fishing = (moment?.beat === "cast" || position.rod) && hole && actor;
  const figures = stands.map((place, seat) => ({
    seat,
    ...poseOf(place, seat === scene.turn ? moment : null, hole),
  }));

  return (
    <>
      {hacking && <Cracking moment={moment} hole={hole} />}
      {moment?.beat === "weather" && floe && (
        <Weather
          moment={moment}
          at={hole ?? floe.middle}
          outline={hole ? undefined : floe.outline}
        />
      )}
      {figures
        .sort((a, b) => a.ground.y - b.ground.y)
        .map(({ seat, ground, height, lean, squash }) => {
          const player = players[seat] ?? {};
          const playing = seat === scene.turn;
          const size = playing ? 1.14 : 1;
          const pose = `translate(0 ${-height})rotate(${lean})scale(${size + squash} ${size - squash})`;
          return (
            <g
              key={seat}
              transform={`${moveTo(ground)}translate(0 ${FEET})`}
              data-figure={seat}
              data-at={stands[seat]?.name}
            >
              {playing ? (
                <ellipse
                  rx="43"
                  ry="16"
                  fill="none"
                  {...inked(7)}
                  stroke={playerColour(player, seat).dark}
                />
              ) : (
                <ellipse rx="30" ry="9" fill="#2b354733" />
              )}
              {playing && moment?.beat === "land" && (
                <Spray
                  of="drop"
                  fill={WHITE}
                  t={within(moment.t, 0.45, 1)}
                  bits={8}
                  reach={70}
                  toss={20}
                />
              )}
              <g transform={pose}>
                <Fisher player={player} seat={seat} />
              </g>
            </g>
          );
        })}
      {hacking && (
        <Breaking
          moment={moment}
          hole={hole}
          figure={actor}
          flag={moment.step.shown.first ? floe?.middle : undefined}
        />
      )}
      {fishing && <Casting figure={actor} hole={hole} t={moment?.beat === "cast" ? moment.t : 1} />}
    </>
  );
}
