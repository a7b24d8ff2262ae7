/** Each event's animation: a few phases, one after the other, with their sounds. */

import type { Signal } from "@preact/signals";
import { say, t, tween } from "../../../kit";
import type { IceStep } from "../types";

import * as sounds from "./sounds";

type Phase =
  | "land"
  | "hop"
  | "swing"
  | "burst"
  | "cast"
  | "dip"
  | "wait"
  | "tug"
  | "leap"
  | "hold"
  | "stow"
  | "weather";

/** How far a step's animation has come. Whatever moves is drawn from this alone. */
export interface Progress {
  step: IceStep;
  phase: Phase;
  /** Which blow or which fish this phase is for, from 0. */
  nth: number;
  /** How far the phase has come, from 0 to 1. */
  t: number;
}

export type Animation = Signal<Progress | null>;

export const BLOWS = 3;
const MOST_ON_A_LINE = 8;
const SUSPENSE_MS = 1400;

const catchOf = ({ event }: IceStep) => (event.do === "catch" ? event : { small: 0, big: 0 });

/** The fish that are seen on the line, the big ones last. A huge catch shows only some. */
export function fishOnLine(step: IceStep): ("small" | "big")[] {
  const { small, big } = catchOf(step);
  const seen = Math.min(small + big, MOST_ON_A_LINE);
  const seenBig = Math.ceil((big * seen) / (small + big));
  return Array.from({ length: seen }, (_, fish) => (fish < seen - seenBig ? "small" : "big"));
}

/** The number to say as a fish comes up. With the last one seen, it is the whole catch. */
export function countAt(step: IceStep, fish: number): number {
  const { small, big } = catchOf(step);
  return fish < MOST_ON_A_LINE - 1 ? fish + 1 : small + big;
}

export async function animate(
  step: IceStep,
  animation: Animation,
  closed: AbortSignal,
): Promise<void> {
  const play = async (phase: Phase, ms: number, sound?: () => unknown, nth = 0) => {
    if (closed.aborted) return;
    const drawn = tween(ms, (t) => {
      animation.value = { step, phase, nth, t };
    });
    await Promise.all([drawn, sound?.()]);
  };
  // A player's own move counts aloud the pip that it spends. At the rod, only fish are counted.
  const spent = step.own && (step.event.do === "step" || step.event.do === "hack");
  const counted = spent && say(String(step.before.position.pips));

  switch (step.event.do) {
    case "start":
      await play("land", 520, () => sounds.crunch(0.2));
      break;
    case "step":
      await play("hop", 380, sounds.hop);
      break;
    case "hack":
      for (let blow = 0; blow < BLOWS; blow++) {
        await play("swing", blow === BLOWS - 1 ? 420 : 260, undefined, blow);
        if (!closed.aborted) sounds.strike(blow);
      }
      await play("burst", 700, sounds.shatter);
      break;
    case "fish":
      await play("cast", 520, sounds.whoosh);
      if (!closed.aborted) sounds.plop();
      break;
    case "catch":
      if (step.shown.first) await pullUp(step, play);
      break;
    case "thaw":
    case "reopen":
      await play("weather", 850, sounds.melt);
      break;
    case "freeze":
    case "refreeze":
      await play("weather", 850, sounds.chime);
      break;
  }
  await counted;
  animation.value = null;
}

type Play = (phase: Phase, ms: number, sound?: () => unknown, nth?: number) => Promise<void>;

/** Until the first leap, an empty hole looks and sounds the same as a full one. */
async function pullUp(step: IceStep, play: Play): Promise<void> {
  const fish = fishOnLine(step);
  await play("dip", 320);
  await play("wait", SUSPENSE_MS, () => sounds.suspense(SUSPENSE_MS / 1000));
  await play("tug", 560, sounds.reel);
  if (!fish.length) await play("leap", 520, sounds.shrug);
  for (const [place, size] of fish.entries()) {
    const cheer = () => {
      sounds.landed(place, size === "big");
      return say(t("ice-count", { fish: countAt(step, place) }));
    };
    await play("leap", 520, cheer, place);
  }
  const last = Math.max(0, fish.length - 1);
  await play("hold", 480, undefined, last);
  await play("stow", fish.length ? 600 : 300, () => fish.length && sounds.plop(0.55), last);
}
