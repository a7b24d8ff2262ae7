/** The player's hand: aiming the animal, lowering it and letting go, by any means of input. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameEvent } from "../../shell/game";
import type { Aim } from "../scene/moment";
import type { Point } from "../scene/space";
import { touchedDown } from "../sounds";
import type { BoardProps } from "../types";

/** With steady hands, how long the player must hold on for a gentle put. */
const LOWERING_MS = 1400;

export interface Hand {
  aim: Aim | null;
  /** Whether the player lowers the animal by holding. */
  steady: boolean;
  aimAt(point: Point | null, astray?: boolean): void;
  /** With steady hands this starts the animal on its way down. */
  press(): void;
  /** Put the animal where it is aimed, from as high as it still is. */
  letGo(): void;
  /** Stop lowering, and put nothing. */
  relax(): void;
}

const hundredths = (value: number) => Math.round(value * 100) / 100;

export const putAt = ([x, y]: Point, rush = 0): GameEvent => ({
  do: "put",
  x: hundredths(x),
  y: hundredths(y),
  rush: hundredths(rush),
});

export function useHand({ scene, act }: BoardProps): Hand {
  const [aim, setAim] = useState<Aim | null>(null);
  // Events can follow each other faster than the board is drawn, so they go by this copy.
  const live = useRef({ aim, pressedAt: 0, frame: 0 }).current;
  const steady = scene.switches.includes("steady-hands");

  const change = (next: Aim | null) => {
    live.aim = next;
    setAim(next);
  };
  const heightNow = () =>
    live.pressedAt ? Math.max(0, 1 - (performance.now() - live.pressedAt) / LOWERING_MS) : 1;
  const stop = () => {
    cancelAnimationFrame(live.frame);
    live.pressedAt = 0;
  };
  const sink = () => {
    const height = heightNow();
    change(live.aim && { ...live.aim, height });
    if (height > 0) live.frame = requestAnimationFrame(sink);
    else touchedDown();
  };

  const hand: Hand = {
    aim,
    steady,
    aimAt: (point, astray) => change(point && { point, height: heightNow(), astray }),
    press() {
      if (!steady || live.pressedAt) return;
      live.pressedAt = performance.now();
      sink();
    },
    async letGo() {
      const rush = live.pressedAt ? heightNow() : 0;
      stop();
      const saved = live.aim && !live.aim.astray && (await act(putAt(live.aim.point, rush)));
      if (!saved) hand.relax();
    },
    relax() {
      stop();
      change(live.aim && !live.aim.astray ? { point: live.aim.point, height: 1 } : null);
    },
  };

  const { in_hand: inHand, fields } = scene.position;
  useLayoutEffect(() => {
    stop();
    change(null);
  }, [inHand?.name, fields.join(), scene.turn]);
  useEffect(() => stop, []);
  return hand;
}
