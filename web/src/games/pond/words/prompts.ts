/** What the player is asked to do. */

import type { Line } from "../../../kit";
import * as pictures from "../art/pictures";
import { PRESETS } from "../art/presets";
import type { Aim } from "../input/aim";
import type { ColourFace, Kind, Position, Scene, Turn } from "../types";

/** The colour die's face that stands for exactly the open fields, if one does. */
function openColour({ disc: { colours }, fields }: Position): ColourFace | null {
  if (fields.length === colours.length) return "smiley";
  const colour = colours[fields[0] ?? 0] ?? null;
  return colours.every((each, field) => (each === colour) === fields.includes(field))
    ? colour
    : null;
}

/** The kind that is to be put or lifted, or else the one that was rolled. */
export function kindAtHand({ in_hand: inHand, pieces, dice }: Position): Kind {
  return inHand?.kind ?? pieces.find(({ liftable }) => liftable)?.kind ?? dice?.animal ?? "frog";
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
      const colour = openColour(position);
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
export function confirmLine(position: Position, { piece }: Aim, steady: boolean): Line {
  if (piece) {
    const { kind } = piece;
    return { id: "pond-prompt-lift", variables: { kind }, picture: pictures.pressing(kind, true) };
  }
  const kind = kindAtHand(position);
  return steady ? holdLine(kind) : { id: "pond-prompt-let-go", picture: pictures.pressing(kind) };
}

export const holdLine = (kind: Kind): Line => ({
  id: "pond-prompt-hold",
  picture: pictures.pressing(kind),
});

export function lackingLine({ clearing }: Position, kind: Kind): Line {
  const id = clearing ? "pond-none-on-disc" : "pond-none-left";
  return { id, variables: { kind }, picture: pictures.lacking(kind) };
}
