import { INK, inked, SUN } from "../../../kit";
import { type FacePicture, hasFace } from "../art/DieFace";
import { Thing } from "../art/Thing";
import type { ThingName } from "../art/things";
import type { IceScene } from "../types";

/** The pips still to spend, over the floes, drops and crystals that are left. */
export function Tray({ scene }: { scene: IceScene }) {
  const { position } = scene;
  const pips = position.action === "start" || scene.over ? 0 : position.pips;
  const apart = Math.min(54, 290 / pips);
  const inPlay = (picture: FacePicture) => !scene.puzzle && hasFace(scene.rules.blue, picture);
  const stocks: [ThingName, number][] = scene.rules.together ? [] : [["flag", position.floes_left]];
  if (inPlay("drop")) stocks.push(["drop", position.drops_left]);
  if (inPlay("crystal")) stocks.push(["crystal", position.crystals_left]);
  return (
    <svg viewBox="0 0 300 100" aria-hidden="true" font-weight="600" fill={INK}>
      {Array.from({ length: pips }, (_, pip) => (
        <g
          key={pip}
          transform={`translate(${150 + (pip - (pips - 1) / 2) * apart} ${stocks.length ? 27 : 50})`}
        >
          <circle r="24" fill={SUN} {...inked()} />
          <text y="11" font-size="32" text-anchor="middle">
            {(apart > 36 || pip === pips - 1) && pip + 1}
          </text>
        </g>
      ))}
      {stocks.map(([name, left], place) => (
        <g
          key={name}
          transform={`translate(${150 + (place - (stocks.length - 1) / 2) * 96} ${pips ? 79 : 50})`}
        >
          <Thing name={name} x={-20} size={38} />
          <text x="2" y="11" font-size="30">
            {left}
          </text>
        </g>
      ))}
    </svg>
  );
}
