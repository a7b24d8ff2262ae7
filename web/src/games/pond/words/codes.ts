/** The picture of each refusal, hint, lesson and ending. */

import type { Pictures } from "../../../kit";
import * as pictures from "../art/pictures";
import type { Pond, Scene } from "../types";
import { prompt } from "./prompts";

/** What the player should do instead. */
const task = (scene: Scene) => (scene.position.task ? prompt(scene).picture : undefined);
/** The shell then shows the player's face. */
const none = () => undefined;
const leaning = ({ position }: Scene) => pictures.tipping(position.tilt[0] < 0 ? -11 : 11);
const steep = () => pictures.tipping(22);

export const PICTURES: Pictures<Pond> = {
  refusal: {
    "game-over": none,
    "roll-first": none,
    "no-roll-due": task,
    "last-round-already": pictures.sunset,
    "no-round-yet": none,
    "not-a-move": task,
    "rest-first": leaning,
    "no-rest-due": task,
    "put-first": task,
    "lift-first": task,
    "nothing-to-do": task,
    "no-point": task,
    "point-in-pond": task,
    "point-off-disc": task,
    "wrong-field": task,
    "not-on-disc": task,
    "rescue-first": task,
    "wrong-animal": task,
    "wrong-piece": task,
    "rest-miscounts": none,
    "rest-off-disc": none,
    "rest-in-pond": none,
  },
  hint: {
    balance: leaning,
    lighten: leaning,
    tricky: leaning,
    risky: steep,
    "near-middle": pictures.balancing,
    "safe-spot": pictures.balancing,
    "safe-lift": pictures.balancing,
    pass: task,
  },
  lesson: {
    roll: pictures.balancing,
    put: task,
    watch: pictures.levelling,
    balance: leaning,
    lift: task,
    smiley: task,
    brink: steep,
  },
  ending: {
    "last-drop": () => pictures.splashing("drop"),
    "empty-hand": pictures.allAboard,
    "last-round": pictures.sunset,
    "all-aboard": pictures.allAboard,
  },
};
