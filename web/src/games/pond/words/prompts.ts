/** What the player is asked to do. */

import type { Guide, Line } from "../../../kit";
import * as pictures from "../art/pictures";
import { PRESETS, SteadyHands } from "../art/setup";
import type { Aim, Kind, Position, Scene, Turn } from "../types";

/** The kind that is to be put or lifted, or else the one that was rolled. */
export function kindAtHand({ in_hand: inHand, offers, dice }: Position): Kind {
  return inHand?.kind ?? offers[0]?.kind ?? dice?.animal ?? "frog";
}

export function prompt({ position }: Scene): Line {
  const kind = kindAtHand(position);
  const variables = { kind };
  switch (position.task) {
    case "clear":
      return { id: "pond-prompt-clear", variables, picture: pictures.lifting(kind) };
    case "fly":
      return { id: "pond-prompt-fly", picture: pictures.lifting(kind) };
    case "travel":
      return { id: "pond-prompt-travel", picture: PRESETS.travel() };
    case "rescue":
      return { id: "pond-prompt-rescue", variables, picture: pictures.rescuing(kind) };
    case "pass":
      return lackingLine(position, kind);
    default: {
      const colour = position.open_colour;
      const picture = pictures.putting(kind, colour);
      if (!colour) return { id: "pond-prompt-put-bright", variables, picture };
      if (colour === "smiley") return { id: "pond-prompt-put-anywhere", variables, picture };
      return { id: "pond-prompt-put", variables: { kind, colour }, picture };
    }
  }
}

/** Whether the animal is lowered by holding the button, which a switch cannot do. */
export const isSteady = ({ scene, scanning }: Turn) =>
  scene.switches.includes("steady-hands") && scene.position.in_hand !== null && !scanning;

/** What to do once there is an aim. */
function confirmLine(turn: Turn, { piece }: Aim): Line {
  if (!piece) {
    const picture = pictures.pressing(kindAtHand(turn.scene.position));
    return isSteady(turn) ? holdLine() : { id: "pond-prompt-let-go", picture };
  }
  const variables = { kind: piece.kind };
  return piece.carries.length
    ? { id: "pond-prompt-lift-carrier", variables, picture: pictures.carrying(piece) }
    : { id: "pond-prompt-lift", variables, picture: pictures.pressing(piece.kind, true) };
}

export const guide = (turn: Turn): Guide =>
  turn.aim && !turn.aim.scanned ? { prompt: confirmLine(turn, turn.aim) } : {};

export const holdLine = (): Line => ({ id: "pond-prompt-hold", picture: SteadyHands() });

export function lackingLine({ clearing }: Position, kind: Kind): Line {
  const id = clearing ? "pond-none-on-disc" : "pond-none-left";
  return { id, variables: { kind }, picture: pictures.lacking(kind) };
}
