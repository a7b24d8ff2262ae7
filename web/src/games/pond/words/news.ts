/** What is told after a step, and at the end. */

import { type Game, type Line, listOf, nameOf } from "../../../kit";
import * as pictures from "../art/pictures";
import type { Scene, Step } from "../types";
import { leanLine, placeText } from "./places";
import { lackingLine } from "./prompts";

/** In a game together, the animals still needed are counted aloud from this number down. */
const NEARLY = 3;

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
    const { kind, x, y } = position.landing;
    const place = placeText(position, [x, y]);
    return { id: "pond-told-put", variables: { name, kind, place }, quiet: true };
  }
  if (event.do !== "rest") return null;
  if (piece) return splashLine(step, name);
  if (shown.begins === "clearing") {
    return { id: "pond-told-clearing", picture: pictures.lifting("frog") };
  }
  if (shown.begins) return { id: "pond-told-placing", picture: pictures.putting("frog", null) };
  if (position.needed && position.needed <= NEARLY) {
    const variables = { count: position.needed };
    return { id: "pond-needed", variables, picture: pictures.allAboard() };
  }
  return { ...leanLine(position), quiet: true };
}

function splashLine({ shown, after: { position, rules } }: Step, name: string): Line {
  const variables = { name };
  if (shown.umbrella) {
    return { id: "pond-told-splash-umbrella", variables, picture: pictures.splashing("umbrella") };
  }
  if (shown.drop) {
    const id = rules.together ? "pond-told-splash-together" : "pond-told-splash-drop";
    return { id, variables, picture: pictures.splashing("drop") };
  }
  const id = position.drops_to_end === null ? "pond-told-splash-hand" : "pond-told-splash";
  return { id, variables, picture: pictures.splashing() };
}

const winnersOf = (scene: Scene) => listOf(scene.winners.map((seat) => nameOf(scene, seat)));

export const endingDetails = (scene: Scene) => ({
  together: String(scene.rules.together),
  names: winnersOf(scene),
});

export function reason(scene: Scene): Line {
  const { position, rules, winners, scores } = scene;
  if (rules.together) {
    const count = position.needed ?? 0;
    if (winners.length) return { id: "pond-reason-together", picture: pictures.together() };
    return count > 0 && count <= NEARLY
      ? { id: "pond-reason-nearly", variables: { count }, picture: pictures.allAboard() }
      : { id: "pond-reason-try-again", picture: pictures.together() };
  }
  if (position.drops_to_end === null)
    return { id: "pond-reason-animals", picture: pictures.crown() };
  const variables = { names: winnersOf(scene), score: scores[winners[0] ?? 0] ?? 0 };
  return { id: "pond-reason-drops", variables, picture: pictures.dry() };
}
