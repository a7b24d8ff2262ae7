/** Everything that stands or moves on the ice. Only this is drawn again for each frame. */

import { inked, type Point, playerColour, WHITE } from "../../../kit";
import { Fisher } from "../art/Fisher";
import { Rod } from "../art/Rod";
import { Thing } from "../art/Thing";
import type { Floe } from "../geometry/floes";
import { between, includes, type Layout, moveTo, thrown } from "../geometry/layout";
import type { IceScene } from "../types";
import type { Animation, Progress } from "./animate";
import { Breaking, Cracking, raised } from "./Breaking";
import { bump, slowing, within } from "./easing";
import { Spray } from "./Spray";
import { Weather } from "./Weather";

/** A figure's feet are this far below the middle of its hole, so that it covers no other target. */
const FEET = 40;

interface Pose {
  ground: Point;
  height: number;
  lean: number;
  /** Above 0 it is squashed, below 0 stretched. */
  squash: number;
}

/** `hole` is where the move is made. */
function poseOf(stands: Point, progress: Progress | null, hole: Point = stands): Pose {
  const still = { ground: stands, height: 0, lean: 0, squash: 0 };
  const side = hole.x < stands.x ? -1 : 1;
  const t = progress?.t ?? 0;
  switch (progress?.phase) {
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
  const hand = { x: figure.x + side * 27, y: figure.y + 14 };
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
  animation: Animation;
}

export function Figures({ layout, floes, scene, animation }: Props) {
  const progress = animation.value;
  const { position, players } = scene;
  const holeAt = (name?: string | null) => layout.holes.get(name ?? "");
  const hole = holeAt(progress?.step.shown.hole ?? position.rod);
  const event = progress?.step.event;
  const letter = event && "floe" in event ? event.floe : hole?.floe;
  const floe = floes.find((one) => one.letter === letter);
  const stands = position.figures.flatMap((name) => holeAt(name) ?? []);
  if (progress?.phase === "land" && hole) stands[progress.step.seat] = hole;
  const mover = stands[scene.turn ?? -1];
  const hacking = progress?.step.event.do === "hack" && hole && mover;
  const fishing = (progress?.phase === "cast" || position.rod) && hole && mover;
  const figures = stands.map((place, seat) => ({
    seat,
    ...poseOf(place, seat === scene.turn ? progress : null, hole),
  }));

  return (
    <>
      {hacking && <Cracking progress={progress} hole={hole} />}
      {progress?.phase === "weather" && floe && (
        <Weather
          progress={progress}
          at={hole ?? floe.middle}
          outline={hole ? undefined : floe.outline}
        />
      )}
      {figures
        .sort((a, b) => a.ground.y - b.ground.y)
        .map(({ seat, ground, height, lean, squash }) => {
          const player = players[seat] ?? {};
          const playing = seat === scene.turn;
          const size = playing ? 1 : 0.92;
          const pose = `translate(0 ${-height})rotate(${lean})scale(${size + squash} ${size - squash})`;
          return (
            <g key={seat} transform={`${moveTo(ground)}translate(0 ${FEET})`}>
              {playing ? (
                <ellipse
                  rx="40"
                  ry="10"
                  fill="none"
                  {...inked(7)}
                  stroke={playerColour(player, seat).dark}
                />
              ) : (
                <ellipse rx="30" ry="9" fill="#2b354733" />
              )}
              {playing && progress?.phase === "land" && (
                <Spray
                  of="drop"
                  fill={WHITE}
                  t={within(progress.t, 0.45, 1)}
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
          progress={progress}
          hole={hole}
          figure={mover}
          flag={includes(position.flags, hole) ? floe?.middle : undefined}
        />
      )}
      {fishing && (
        <Casting figure={mover} hole={hole} t={progress?.phase === "cast" ? progress.t : 1} />
      )}
    </>
  );
}
