/** What is said at the pond: which message, with which picture. */

import type { ComponentChildren } from "preact";
import type { Game, Line } from "../shell/game";
import { listOf, t } from "../shell/languages/messages";
import * as pictures from "./pictures";
import { colourToward, hourToward, outwardness } from "./scene/fields";
import { ALARMING, LEANING } from "./scene/moment";
import { type Point, poseOf } from "./scene/space";
import type { Kind, Position, Scene, Standing, Step } from "./types";

/** "On the red tulips, at 2 o'clock, near the edge". */
export function placeText({ disc }: Position, point: Point): string {
  const ring = ["shore", "middle"][Math.floor(3 * Math.max(0, outwardness(disc, point)))] ?? "edge";
  return t("pond-place", { colour: colourToward(disc, point), hour: hourToward(point), ring });
}

export function standingText(position: Position, { pose, field }: Standing): string {
  const [x, y] = poseOf(pose).at;
  return field === null ? t("pond-in-pond") : placeText(position, [x, y]);
}

/** The colour die's face that stands for exactly the open fields, if one does. */
function openColour({ disc: { colours }, fields }: Position): string | null {
  if (fields.length === colours.length) return "smiley";
  const colour = colours[fields[0] ?? 0] ?? null;
  return colours.every((each, field) => (each === colour) === fields.includes(field))
    ? colour
    : null;
}

/** The animal that the turn is about. */
function kindAtHand({ in_hand: inHand, pieces, dice }: Position): Kind {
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
      return { id: "pond-prompt-travel", picture: pictures.travelling() };
    case "rescue":
      return { id: "pond-prompt-rescue", variables, picture: pictures.rescuing(kind) };
    case "pass":
      return lackingLine(position, kind);
    default: {
      const colour = openColour(position);
      const id = `pond-prompt-put${colour === "smiley" ? "-anywhere" : colour ? "" : "-bright"}`;
      return {
        id,
        variables: { kind, colour: colour ?? "" },
        picture: pictures.putting(kind, colour),
      };
    }
  }
}

export function letGoLine(position: Position, steady: boolean): Line {
  const id = steady ? "pond-prompt-hold" : "pond-prompt-let-go";
  return { id, picture: pictures.tapping(kindAtHand(position)) };
}

function lackingLine({ clearing }: Position, kind: Kind): Line {
  const id = clearing ? "pond-none-on-disc" : "pond-none-left";
  return { id, variables: { kind }, picture: pictures.lacking(kind) };
}

export function tell({ seat, event, shown, before, after }: Step): ReturnType<Game["tell"]> {
  const name = before.players[seat]?.name ?? "";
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
  if (piece) {
    const price = shown.drop ? "-drop" : position.drops_to_end === null ? "-hand" : "";
    return {
      id: `pond-told-splash${price}`,
      variables: { name },
      picture: pictures.splashing(shown.drop),
    };
  }
  if (shown.begins === "clearing") {
    return { id: "pond-told-clearing", picture: pictures.lifting("frog") };
  }
  if (shown.begins) return { id: "pond-told-placing", picture: pictures.putting("frog", null) };
  return { ...leanLine(position), quiet: true };
}

function leanLine({ disc, tilt, sliding_tilt: sliding }: Position): Line {
  const load = Math.hypot(...tilt) / sliding;
  if (load < LEANING / 3) return { id: "pond-level" };
  const lean = load > ALARMING ? "steep" : load > LEANING ? "clear" : "slight";
  const variables = { lean, colour: colourToward(disc, tilt), hour: hourToward(tilt) };
  return { id: "pond-leans", variables };
}

/** The picture for a refusal, a hint or a lesson. */
export function picture(id: string, scene: Scene): ComponentChildren {
  const { position } = scene;
  if (/hint-(balance|lighten|tricky)|lesson-balance/.test(id)) {
    return pictures.tipping(position.tilt[0] < 0 ? -11 : 11);
  }
  if (/hint-risky|lesson-brink/.test(id)) return pictures.tipping(22);
  if (id.endsWith("lesson-watch")) return pictures.levelling();
  if (/hint-(near|safe)|lesson-roll/.test(id)) return pictures.balancing();
  return position.task ? prompt(scene).picture : undefined;
}

function pileText(pile: Record<string, number> = {}): string {
  const kinds = Object.entries(pile).filter(([, count]) => count > 0);
  const animals = kinds.map(([kind, count]) => t("pond-animals", { kind, count }));
  return animals.length ? listOf(animals) : t("pond-no-animals");
}

export function scoreText({ position }: Scene, seat: number): string {
  const { drops, drops_to_end: end, piles } = position;
  return end === null ? pileText(piles[seat]) : t("pond-drops", { count: drops[seat] ?? 0, end });
}

export const supplyText = ({ piles: [supply] }: Position) =>
  t("pond-supply", { animals: pileText(supply) });

export function describe({ position }: Scene): string[] {
  const { id, variables } = leanLine(position);
  const pieces = position.pieces.map((piece) =>
    t("pond-stands", { kind: piece.kind, place: standingText(position, piece) }),
  );
  return [
    t(id, variables),
    ...(pieces.length ? pieces : [t("pond-empty")]),
    ...(position.drops_to_end === null ? [] : [supplyText(position)]),
    ...(position.clearing ? [t("pond-clearing")] : []),
  ];
}
