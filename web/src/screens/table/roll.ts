/** The dice as they lie on the stage. */
import type { Die } from "../../kit/game";
import type { Stage } from "./stage";

export function diceOn({ game, scene, roll }: Stage): Die[] {
  return game.dice(scene.value).map((die) => {
    const face = roll.value?.[die.name];
    return typeof face === "string" ? { ...die, showing: face } : die;
  });
}

export function facesText(stage: Stage): string {
  const faces = diceOn(stage).map(
    ({ name, showing }) => showing && stage.game.faceText(name, showing),
  );
  return faces.filter(Boolean).join("; ");
}
