import { type Die, defineGame } from "../../kit";
import { Backdrop } from "./art/Backdrop";
import { DIE_COLOURS, DieFace, faceText } from "./art/DieFace";
import { Board } from "./board/Board";
import { Magnifier } from "./board/Magnifier";
import { aimOf, guide } from "./input/controls";
import { Tray } from "./score/Tray";
import { SharedTub, Tub } from "./score/Tub";
import type { Ice, IceScene } from "./types";
import { describe, scoreText, sharedScoreText } from "./words/description";
import { PICTURES } from "./words/pictures";
import { prompt } from "./words/prompts";
import { endingDetails, reason, tell } from "./words/reports";

/** A position keeps the dice's pictures but only the sum of their pips, which the tray shows. */
function dice(scene: IceScene): Die[] {
  const { action, weather } = scene.position;
  const rolled = action !== "start" && scene.awaits !== "roll";
  const pictures = { white: action, blue: weather };
  return (["white", "blue"] as const)
    .map((name) => ({
      name,
      colour: DIE_COLOURS[name],
      faces: scene.rules[name],
      showing: rolled ? pictures[name] : null,
    }))
    .filter(({ faces }) => faces.length);
}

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
  aimAfter: (aim) => aim,
  guide,
  prompt,
  tell,
  pictures: PICTURES,
  endingDetails,
  reason,
  describe,
});
