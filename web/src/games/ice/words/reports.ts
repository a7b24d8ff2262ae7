/** What is told of a step once it has been seen, and of the game's end. */

import { type Line, listOf, nameOf } from "../../../kit";
import { VERB_PICTURES } from "../art/Thing";
import { type IceScene, type IceStep, isPlaced, MODE_OF, placeOf } from "../types";
import { crossedOut, pictured } from "./pictures";

export function tell(step: IceStep): (Line & { quiet?: boolean }) | null {
  const { event, shown, seat, before, own } = step;
  const name = nameOf(before, seat);
  if (event.do === "catch") {
    const { small, big } = event;
    if (!shown.first) return pictured("bone", { id: "ice-caught-again" });
    if (!small && !big) return pictured("oldBoot", { id: "ice-caught-nothing" });
    const sizes = small && big ? "both" : big ? "big" : "small";
    const variables = { name, small, big };
    return pictured(big ? "big" : "small", { id: `ice-caught-${sizes}`, variables });
  }
  if (event.do === "end") {
    if (before.puzzle) return null;
    const { pips, action } = before.position;
    const stuck = pips > 0 && before.legal.length === 1;
    if (stuck) return crossedOut(action, { id: `ice-stuck-${action}` });
    return { id: "ice-did-end", variables: { name }, quiet: true };
  }
  if (!isPlaced(event)) return null;
  // Another player's weather is said aloud, since it may happen far from their figure.
  if (MODE_OF[event.do] === "weather" && !own) {
    return pictured(VERB_PICTURES[event.do], {
      id: `ice-weather-${event.do}`,
      variables: { name },
    });
  }
  return { id: `ice-did-${event.do}`, variables: { name, place: placeOf(event) }, quiet: true };
}

export function endingDetails(scene: IceScene) {
  const full = scene.position.result?.full_tubs ?? [];
  return { names: listOf(full.map((seat) => nameOf(scene, seat))), tubs: full.length };
}

export function reason(scene: IceScene): Line {
  const { position, winners, scores } = scene;
  const code = position.result?.reason;
  const variables = {
    names: listOf(winners.map((seat) => nameOf(scene, seat))),
    count: winners.length,
    points: scores[winners[0] ?? 0] ?? 0,
    needed: position.needed ?? 0,
  };
  const picture = code === "missing" ? "missing" : code === "fish" ? "small" : "big";
  return pictured(picture, { id: `ice-reason-${code}`, variables });
}
