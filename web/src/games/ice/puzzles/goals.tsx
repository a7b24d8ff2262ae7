/** A puzzle's goal in words, and as a picture that fills up while it is met. */

import type { Line, PuzzleWords } from "../../../kit";
import { Square, Thing } from "../art/Thing";
import type { Ice, IceScene } from "../types";
import { pictured } from "../words/pictures";

/** The things that stand for one part of each goal, before and after it is met. */
const PARTS = {
  stand: ["star", "boots"],
  fish: ["missing", "small"],
  floes: ["flag", "reopen"],
} as const;

function kindOf({ puzzle }: IceScene): keyof typeof PARTS {
  return puzzle?.goal.stand ? "stand" : puzzle?.goal.floes ? "floes" : "fish";
}

function goal(scene: IceScene): Line {
  const { met = 0, parts = 1 } = scene.puzzle?.progress ?? {};
  const kind = kindOf(scene);
  const ring = parts === 1 ? 0 : 24;
  const picture = (
    <Square>
      {/* A catch flies to this. */}
      <circle r="1" fill="none" data-tub="shared" />
      {Array.from({ length: parts }, (_, part) => {
        const angle = (2 * Math.PI * part) / parts - Math.PI * (parts === 2 ? 0.75 : 0.5);
        return (
          <Thing
            key={part}
            name={PARTS[kind][part < met ? 1 : 0]}
            x={ring * Math.cos(angle)}
            y={ring * Math.sin(angle)}
            size={96 / Math.sqrt(parts)}
          />
        );
      })}
    </Square>
  );
  return { id: `ice-goal-${kind}`, variables: { count: parts }, picture };
}

function tooFar(scene: IceScene): Line {
  const kind = kindOf(scene);
  return pictured(PARTS[kind][0], { id: `ice-missed-${kind}` });
}

export const PUZZLE_WORDS: PuzzleWords<Ice> = { goal, missed: tooFar };
