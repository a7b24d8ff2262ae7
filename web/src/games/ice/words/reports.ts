/** What is told of a step once it has been seen, and of the game's end. */

import { type Line, listOf, nameOf } from "../../../kit";
import { VERB_PICTURES } from "../art/pictures";
import { MODE_OF } from "../input/modes";
import { fishOf, type IceScene, type IceStep, isPlaced, placeOf } from "../types";
import { crossedOut, pictured } from "./lines";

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

/** Whose tubs are full. Together there is one tub, which is nobody's own. */
export function endingDetails(scene: IceScene) {
  const { players, position, rules } = scene;
  const full = rules.together
    ? []
    : players.filter(({ seat }) => fishOf(scene, seat) >= position.goal);
  return { names: listOf(full.map(({ name }) => name)), tubs: full.length };
}

/** Why the winners won. Together, what was caught or how little was missing. */
export function reason(scene: IceScene): Line {
  const { position, winners, scores, rules } = scene;
  const { needed } = position;
  if (needed) return pictured("small", { id: "ice-reason-missing", variables: { needed } });
  if (needed === 0) return pictured("big", { id: "ice-reason-together" });
  const variables = {
    names: listOf(winners.map((seat) => nameOf(scene, seat))),
    count: winners.length,
    points: scores[winners[0] ?? 0] ?? 0,
  };
  if (rules.big_points === 1) return pictured("small", { id: "ice-reason-fish", variables });
  const mostFish = Math.max(...scores.map((_, seat) => fishOf(scene, seat)));
  const byBigFish = winners.some((seat) => fishOf(scene, seat) < mostFish);
  return pictured("big", {
    id: byBigFish ? "ice-reason-big-fish" : "ice-reason-points",
    variables,
  });
}
