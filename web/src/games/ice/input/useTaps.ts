/** Turns taps on the sea into moves, and knows which walk to show the footprints of. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useHands } from "../../../kit";
import type { Hole, Point } from "../board/layout";
import { MARGIN } from "../board/Sea";
import type { IceBoardProps } from "../types";
import { missed } from "../words/prompts";
import { type Offer, tapAt } from "./taps";
import { movesOf, type Target, targetAt } from "./targets";

/** `scale` is in pixels to a board unit. Spread `surface` on the element that the sea fills. */
export function useTaps({ active, act, refuse }: IceBoardProps, offer: Offer, scale: number) {
  const { scene, mode, layout, targets } = offer;
  const ref = useRef<HTMLDivElement>(null);
  /** The far walk that is under a finger, the mouse or the keyboard's cursor, or under way. */
  const [walk, setWalk] = useState<Target>();
  useLayoutEffect(() => {
    if (active) setWalk(undefined);
  }, [active, mode]);
  // A walk's last step may end the turn, and the board may be turned while a walk is shown.
  useLayoutEffect(() => setWalk(undefined), [scene.turn, layout]);

  const onBoard = ({ x, y }: Point) => ({ x: x / scale - MARGIN, y: y / scale - MARGIN });

  function aim(point: Point | null) {
    const target = point && targetAt(point, targets);
    if (active) setWalk(target?.via.length ? target : undefined);
  }

  function tap(point: Point) {
    if (!active) return;
    const outcome = tapAt(point, offer);
    if (typeof outcome === "string") return refuse(missed(outcome, scene, mode));
    aim(point);
    act(...movesOf(outcome));
  }

  function hover({ pointerType, type, clientX, clientY }: PointerEvent) {
    const box = ref.current?.getBoundingClientRect();
    if (!box || pointerType !== "mouse") return;
    aim(type === "pointerleave" ? null : onBoard({ x: clientX - box.x, y: clientY - box.y }));
  }

  useHands(ref, {
    onTap: (point) => tap(onBoard(point)),
    onPress: (point) => aim(point && onBoard(point)),
  });
  const surface = { ref, onPointerMove: hover, onPointerLeave: hover };
  const stands = layout.holes.get(scene.position.figures[scene.turn ?? -1] ?? "");
  return { surface, tap, aim, route: stands && walk ? routeAhead(stands, walk) : [] };
}

/** What is left of a far walk, from the hole that the figure has reached. */
function routeAhead(stands: Hole, { via, holes }: Target): Hole[] {
  const route = [...via, ...holes];
  return [stands, ...route.slice(route.indexOf(stands) + 1)];
}
