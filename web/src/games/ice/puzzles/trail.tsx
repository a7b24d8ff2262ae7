/** The trail winds over the frozen sea. */

import { ICE, type LandProps, PAPER, type Point, SKY, type TrailScenery } from "../../../kit";
import { Fisher } from "../art/Fisher";
import { Picture, Square, Thing } from "../art/Thing";
import type { ThingName } from "../art/things";
import { cutFloes } from "../geometry/floes";
import { layOut } from "../geometry/layout";

const SEA_ROWS = [
  "AAABBBCCDDDE",
  "AAFFBBCCCDEE",
  "GGFFHHHIIJJE",
  "GGGKKHIIIJJL",
  "MMKKKNNOOOLL",
  "MMMPPNNNOQQL",
  "RRPPPSSTTQQQ",
];

/** What lies beside each stage's path. */
const SIGHTS: ThingName[][] = [
  ["move", "flag", "boots"],
  ["drop", "flag", "drop"],
  ["reopen", "small", "hack"],
  ["crystal", "rain", "snow"],
  ["big", "tub", "small"],
];

/** Odd and even stages bend opposite ways. */
const path = (share: number, stage: number): Point => ({
  x: 0.08 + 0.84 * share,
  y: 0.5 + 0.29 * (-1) ** stage * Math.sin(3 * Math.PI * share),
});

function Land({ width, height, stage, place }: LandProps) {
  const layout = layOut(SEA_ROWS, width / height);
  const size = 0.24 * Math.min(width, height);
  return (
    <>
      <svg
        viewBox={`0 0 ${layout.width} ${layout.height}`}
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <rect width={layout.width} height={layout.height} fill={SKY} />
        {cutFloes(layout).map(({ letter, outline }) => (
          <path key={letter} d={outline} fill={ICE} />
        ))}
      </svg>
      {SIGHTS[stage - 1]?.map((name, bend) => {
        const { x, y } = path((2 * bend + 1) / 6, stage);
        return <Thing key={bend} name={name} {...place({ x, y: 1 - y })} size={size} />;
      })}
    </>
  );
}

const pair = (first: ThingName, second: ThingName) => () => (
  <Square>
    <Thing name={first} x={-17} y={-14} size={68} />
    <Thing name={second} x={17} y={18} size={64} />
  </Square>
);

const Friends = () => (
  <Square>
    {[0, 1].map((seat) => (
      <g key={seat} transform={`translate(${48 * seat - 24} 36)scale(0.76)`}>
        <Fisher player={{}} seat={seat} />
      </g>
    ))}
  </Square>
);

export const TRAIL: TrailScenery = {
  Land,
  path,
  stone: PAPER,
  ideas: {
    "count-steps": () => <Picture name="move" />,
    "find-a-way": pair("drop", "move"),
    "hack-then-fish": pair("hack", "small"),
    "weather-first": () => <Picture name="snow" />,
    "help-each-other": Friends,
  },
};
