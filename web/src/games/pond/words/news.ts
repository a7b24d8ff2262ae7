/** What is told after a step, and at the end. */

import { type Game, type Line, listOf, nameOf } from "../../../kit";
import * as pictures from "../art/pictures";
import type { Scene, Step } from "../types";
import { leanLine, pieceText } from "./descriptions";
import { lackingLine } from "./prompts";

export function tell(step: Step): ReturnType<Game["tell"]> {
  const { seat, event, shown, before, after } = step;
  const name = nameOf(before, seat);
  const { position } = after;
  const [piece] = shown.pieces;
  if (shown.lacking) return lackingLine(before.position, shown.lacking);
  if (event.do === "lift" && piece) {
    return { id: "pond-told-lift", variables: { name, kind: piece.kind }, quiet: true };
  }
  if (position.landing) {
    const [{ kind }, place] = [position.landing, pieceText(position, position.landing)];
    return { id: "pond-told-put", variables: { name, kind, place }, quiet: true };
  }
  if (event.do !== "rest") return null;
  if (position.goal) return { ...leanLine(position), quiet: true };
  if (piece) return splashLine(step, name);
  if (shown.begins === "clearing") {
    return { id: "pond-told-clearing", picture: pictures.lifting("frog") };
  }
  if (shown.begins) return { id: "pond-told-placing", picture: pictures.putting("frog", null) };
  if (shown.nearly_there) {
    const variables = { count: position.needed ?? 0 };
    return { id: "pond-needed", variables, picture: pictures.allAboard() };
  }
  return { ...leanLine(position), quiet: true };
}

/** A splash in clearing also says and shows that the animals go on again. */
function splashLine({ shown, after: { position, rules } }: Step, name: string): Line {
  const line = (id: string, cost?: "drop" | "umbrella"): Line => ({
    id,
    variables: { name, begins: shown.begins ?? "" },
    picture: shown.begins ? pictures.puttingAgain() : pictures.splashing(cost),
  });
  if (shown.umbrella) return line("pond-told-splash-umbrella", "umbrella");
  if (!shown.drop) return line(position.hands ? "pond-told-splash-hand" : "pond-told-splash");
  return line(rules.together ? "pond-told-splash-together" : "pond-told-splash-drop", "drop");
}

const winnersOf = (scene: Scene) => listOf(scene.winners.map((seat) => nameOf(scene, seat)));

export const endingDetails = (scene: Scene) => ({
  together: String(scene.rules.together),
  names: winnersOf(scene),
});

/** A team that lost gets none of the pictures of a win. */
const REASON_PICTURES = {
  drops: pictures.dry,
  animals: pictures.crown,
  together: pictures.together,
  nearly: () => pictures.putting("frog", null),
  "try-again": pictures.puttingAgain,
};

export function reason(scene: Scene): Line {
  const { position, winners, scores } = scene;
  const code = position.reason ?? "drops";
  const [score, count] = [scores[winners[0] ?? 0] ?? 0, position.needed ?? 0];
  const variables = { names: winnersOf(scene), score, count };
  return { id: `pond-reason-${code}`, variables, picture: REASON_PICTURES[code]() };
}
