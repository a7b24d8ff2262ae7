import { type Die, defineGame, t } from "../../kit";
import { Backdrop } from "./art/Backdrop";
import { DIE_COLOURS, DieFace, faceText } from "./art/DieFace";
import { Board } from "./board/Board";
import { Magnifier } from "./board/Magnifier";
import { guide, prompt } from "./input/guide";
import { aimAfter, aimOf } from "./input/modes";
import { Tray } from "./score/Tray";
import { SharedTub, Tub } from "./score/Tub";
import type { Ice, IceScene } from "./types";
import { describe, scoreText, sharedScoreText } from "./words/description";
import { PICTURES } from "./words/pictures";
import { endingDetails, reason, tell } from "./words/reports";

const dice = ({ position, rules }: IceScene): Die[] =>
  (["white", "blue"] as const)
    .map((name, place) => ({
      name,
      colour: DIE_COLOURS[name],
      faces: rules[name],
      showing: position.dice[place] ?? null,
      label: t(`ice-die-${name}`),
    }))
    .filter(({ faces }) => faces.length);

export default defineGame<Ice>({
  Board,
  Backdrop,
  dice,
  Face: DieFace,
  faceText: (_, face) => faceText(face),
  Tray,
  Tool: Magnifier,
  Score: Tub,
  scoreText,
  SharedScore: SharedTub,
  sharedScoreText,
  aimOf,
  aimAfter,
  guide,
  prompt,
  tell,
  pictures: PICTURES,
  endingDetails,
  reason,
  describe,
});
