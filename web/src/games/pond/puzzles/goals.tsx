/** A puzzle's goal and its miss, in words and pictures. */

import type { Line, PuzzleWords } from "../../../kit";
import * as pictures from "../art/pictures";
import { Duckling, Nest } from "../art/signs";
import { At, Picture } from "../art/svg";
import type { Pond, Scene } from "../types";

function goal({ position }: Scene): Line {
  if (position.goal?.most_load === null) return { id: "pond-goal-dry", picture: pictures.dry() };
  const picture = (
    <Picture>
      <At y={14} size={0.92}>
        <Nest />
      </At>
      <At y={-10} size={0.72}>
        <Duckling happy />
      </At>
    </Picture>
  );
  return { id: "pond-goal-lean", picture };
}

function missed({ position }: Scene): Line {
  const miss = position.goal?.miss ?? "leans";
  const kind = position.pieces.find(({ field }) => field === null)?.kind ?? "frog";
  const picture = {
    splash: pictures.splashing(),
    pond: pictures.rescuing(kind),
    leans: pictures.tipping(position.tilt[0] < 0 ? -11 : 11),
  }[miss];
  return { id: `pond-missed-${miss}`, picture };
}

export const PUZZLE_WORDS: PuzzleWords<Pond> = { goal, missed };
