/**
 * Fingers and the mouse. A tap aims, and a tap on the ghost or the bubble lets go; a mouse aims by
 * hovering. A drag of the ghost or the bubble lets go where it ends.
 */

import { useRef } from "preact/hooks";
import { pixelOf, pointUnder } from "../scene/camera";
import { nearestOpen } from "../scene/fields";
import type { Figure } from "../scene/moment";
import { gap, type Point, turned } from "../scene/space";
import { aimed, CALLS } from "../sounds";
import type { BoardProps } from "../types";
import type { ViewProps } from "./FlatView";
import { type Hand, putAt } from "./hand";
import { circleRound } from "./Marks";

/** A press that wanders less than this many pixels is still a tap. */
const SLOP = 14;
/** No target is smaller than this radius, in pixels. */
const FINGERTIP = 24;
/** A press this many millimetres from an open field, or from a hint, was meant for it. */
const NEAR_MISS = 13;

/** The one pointer that has the piece. Any other, such as a resting palm, is ignored. */
interface Grip {
  pointer: number;
  start: Point;
  /** From the pointer to the place that it aims at, so that the animal does not jump. */
  offset: Point;
  /** What the press was on. */
  on: "aim" | "waiting" | "disc" | Figure;
  dragged: boolean;
}

interface Surroundings extends ViewProps, Pick<BoardProps, "active" | "act"> {
  hand: Hand;
  hinted: Point | null;
  /** Told when a tap has aimed, and another must follow. */
  onAimed(): void;
}

function pixelFrom(event: PointerEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

export function usePointer(surroundings: Surroundings) {
  const { position, moment, camera, active, act, hand, hinted, onAimed } = surroundings;
  const held = useRef<Grip | null>(null);
  if (!active) held.current = null;

  /** The point that a pixel stands for, and whether the animal may not land there. */
  const reading = (pixel: Point): [point: Point, astray: boolean] => {
    const point = pointUnder(camera, moment.disc, pixel);
    if (hinted && gap(point, hinted) < NEAR_MISS) return [hinted, false];
    const open = nearestOpen(position, point);
    return gap(point, open) < NEAR_MISS ? [open, false] : [point, true];
  };

  /** The nearest of some animals that a pixel is on, and of a stack the topmost. */
  const animalAt = (pixel: Point, figures: readonly Figure[], reach = 1) => {
    const hits = figures.flatMap((figure) => {
      const [centre, radius] = circleRound(position, camera, figure);
      const miss = gap(pixel, centre);
      return miss < Math.max(FINGERTIP, radius * reach) ? { figure, miss } : [];
    });
    return hits.sort((a, b) => a.miss - b.miss || b.figure.at[2] - a.figure.at[2])[0]?.figure;
  };

  const pressedOn = (pixel: Point): Grip["on"] | undefined => {
    if (!position.in_hand) {
      const liftable = moment.figures.filter((_, index) => position.pieces[index]?.liftable);
      return animalAt(pixel, liftable, 1.2) ?? animalAt(pixel, moment.figures);
    }
    const inHand = moment.figures.filter(({ bubble }) => bubble);
    if (animalAt(pixel, inHand.concat(moment.ghost ?? []))) return hand.aim ? "aim" : "waiting";
    const distance = Math.hypot(...pointUnder(camera, moment.disc, pixel));
    return distance < position.disc.radius + NEAR_MISS ? "disc" : undefined;
  };

  const hover = (pixel: Point) => {
    const [point, astray] = reading(pixel);
    hand.aimAt(astray ? null : point);
    return !astray;
  };

  /** The grip, if the event is its pointer's. */
  const gripOf = ({ pointerId }: PointerEvent) =>
    held.current?.pointer === pointerId ? held.current : null;

  return {
    onPointerDown(event: PointerEvent) {
      if (!active || held.current || event.button !== 0) return;
      const start = pixelFrom(event);
      const hovered = position.in_hand && event.pointerType === "mouse" && hover(start);
      const on = hovered ? "aim" : pressedOn(start);
      if (!on) return;
      let offset: Point = [0, 0];
      if (on === "aim" && hand.aim && !hovered) {
        const [x, y] = pixelOf(camera, turned(moment.disc, [...hand.aim.point, 0]));
        offset = [x - start[0], y - start[1]];
      }
      held.current = { pointer: event.pointerId, start, offset, on, dragged: false };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      if (on === "aim") hand.press();
      if (on === "disc" && hover(start)) aimed();
    },

    onPointerMove(event: PointerEvent) {
      if (!active || !position.in_hand) return;
      const [pixel, grip] = [pixelFrom(event), gripOf(event)];
      if (!held.current && event.pointerType === "mouse") hover(pixel);
      if (!grip) return;
      grip.dragged ||= gap(pixel, grip.start) > SLOP;
      const [x, y] = grip.offset;
      if (grip.dragged) hand.aimAt(...reading([pixel[0] + x, pixel[1] + y]));
    },

    onPointerUp(event: PointerEvent) {
      const grip = gripOf(event);
      if (!grip) return;
      held.current = null;
      const { on, dragged, start } = grip;
      if (typeof on === "object") return act({ do: "lift", piece: on.name });
      if (on === "aim" || (on === "waiting" && dragged && !hand.steady)) return hand.letGo();
      hand.relax();
      const [point, astray] = reading(dragged ? pixelFrom(event) : start);
      if (on === "waiting" && !dragged) CALLS[position.in_hand?.kind ?? "frog"]();
      else if (!astray) onAimed();
      // The server knows why the animal may not land there, and the table tells the player.
      else if (!dragged) act(putAt(point));
    },

    onPointerCancel(event: PointerEvent) {
      if (!gripOf(event)) return;
      held.current = null;
      hand.relax();
    },

    /** A long press is how steady hands work, so it must not open a menu. */
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}
