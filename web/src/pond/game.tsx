/** Wobbly Pond at the table. */

import { defineGame } from "../shell/game";
import { t } from "../shell/languages/messages";
import { Animal } from "./art/Animal";
import { PAPER } from "./art/colours";
import { Flower, Picture } from "./art/signs";
import { Backdrop } from "./Backdrop";
import { Board } from "./board/Board";
import { Score, Tray } from "./Piles";
import type { Frames, Kind, Position, Shown } from "./types";
import { describe, picture, prompt, scoreText, tell } from "./words";
import "./pond.css";

export default defineGame<Position, Shown, Frames>({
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
  Face: ({ die, face }) => (
    <Picture>
      {die === "animal" ? <Animal kind={face as Kind} /> : <Flower colour={face} />}
    </Picture>
  ),
  faceText: (_, face) => t(`pond-face.${face}`),
  Tray,
  Score,
  scoreText,
  prompt,
  tell,
  picture,
  describe,
});
