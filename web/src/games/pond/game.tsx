/** Wobbly Pond at the table. */

import { defineGame, t } from "../../kit";
import { Animal, isKind } from "./art/Animal";
import { PAPER } from "./art/colours";
import { isColour } from "./art/flowers";
import { Flower } from "./art/signs";
import { Picture } from "./art/svg";
import { Backdrop } from "./Backdrop";
import { Board } from "./board/Board";
import { aimOfHint } from "./input/aim";
import { Tray } from "./scores/Pile";
import { OwnScore, Score, SharedScore } from "./scores/Score";
import type { Pond } from "./types";
import { PICTURES } from "./words/codes";
import { describe, scoreText, sharedScoreText } from "./words/descriptions";
import { endingDetails, reason, tell } from "./words/news";
import { confirmLine, isSteady, prompt } from "./words/prompts";

export default defineGame<Pond>({
  Board,
  Backdrop,
  dice: ({ position: { dice, disc, piles } }) => [
    {
      name: "animal",
      colour: PAPER,
      faces: Object.keys(piles[0] ?? {}),
      showing: dice?.animal ?? null,
    },
    {
      name: "colour",
      colour: PAPER,
      faces: [...new Set(disc.colours), "smiley"],
      showing: dice?.colour ?? null,
    },
  ],
  Face: ({ face }) => (
    <Picture>
      {isKind(face) ? <Animal kind={face} /> : <Flower colour={isColour(face) ? face : "smiley"} />}
    </Picture>
  ),
  faceText: (_, face) => t(`pond-face.${face}`),
  Tray,
  Score,
  scoreText,
  OwnScore,
  SharedScore,
  sharedScoreText,
  aimOf: (event, { position }) => aimOfHint(position, event),
  guide: (turn) =>
    turn.aim ? { prompt: confirmLine(turn.scene.position, turn.aim, isSteady(turn)) } : {},
  prompt,
  tell,
  pictures: PICTURES,
  endingDetails,
  reason,
  describe,
});
