/** Wobbly Pond at the table. */

import { defineGame, t } from "../../kit";
import { Animal, isKind } from "./art/Animal";
import { Backdrop } from "./art/Backdrop";
import { PAPER } from "./art/colours";
import { isColour } from "./art/flowers";
import { Flower } from "./art/signs";
import { Picture } from "./art/svg";
import { Board } from "./board/Board";
import { OwnScore, Score, SharedScore, Tray } from "./board/Scores";
import { aimOfHint } from "./input/aim";
import type { Pond } from "./types";
import { PICTURES } from "./words/codes";
import { describe, scoreText, sharedScoreText } from "./words/descriptions";
import { endingDetails, reason, tell } from "./words/news";
import { guide, prompt } from "./words/prompts";

export default defineGame<Pond>({
  Board,
  Backdrop,
  dice: ({ position: { dice, disc, pile } }) => [
    {
      name: "animal",
      colour: PAPER,
      faces: Object.keys(pile),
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
  guide,
  prompt,
  tell,
  pictures: PICTURES,
  endingDetails,
  reason,
  describe,
});
