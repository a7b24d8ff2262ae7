/** How each event is acted out: a few beats, one after the other, with their sounds. */

import type { Signal } from "@preact/signals";
import { tween } from "../../shell/motion";
import { count } from "../../shell/voice/speech";
import type { IceStep } from "../types";
import * as sounds from "./sounds";

export type Beat =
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
  | "home"
  | "weather";

/** A moment of a step's animation. Whatever moves is drawn from this alone. */
export interface Moment {
  step: IceStep;
  beat: Beat;
  /** Which blow or which fish this beat is for, from 0. */
  round: number;
  /** How far the beat has come, from 0 to 1. */
  t: number;
}

export type Show = Signal<Moment | null>;

export const BLOWS = 3;
const MOST_ON_A_LINE = 8;
const SUSPENSE_MS = 1400;

/** The fish that are seen on the line, the big ones last. A huge catch shows only some. */
export function hooked({ event }: IceStep): ("small" | "big")[] {
  const [small, big] = [Number(event.small), Number(event.big)];
  const seen = Math.min(small + big, MOST_ON_A_LINE);
  const seenBig = Math.ceil((big * seen) / (small + big));
  return Array.from({ length: seen }, (_, fish) => (fish < seen - seenBig ? "small" : "big"));
}

/** The number to say as a fish comes up. With the last one seen, it is the whole catch. */
export const tally = (step: IceStep, fish: number) =>
  fish < MOST_ON_A_LINE - 1 ? fish + 1 : Number(step.event.small) + Number(step.event.big);

export async function perform(step: IceStep, show: Show, gone: AbortSignal): Promise<void> {
  const play = async (beat: Beat, ms: number, sound?: () => unknown, round = 0) => {
    if (gone.aborted) return;
    const drawn = tween(ms, (t) => {
      show.value = { step, beat, round, t };
    });
    await Promise.all([drawn, sound?.()]);
  };
  const { pips } = step.before.position;
  const spent = step.own && step.event.do !== "start" && step.event.do !== "end";
  const counted = spent && step.after.position.pips < pips && count(pips);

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
        sounds.strike(blow);
      }
      await play("burst", 700, sounds.shatter);
      break;
    case "fish":
      await play("cast", 520, sounds.whoosh);
      sounds.plop();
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
  show.value = null;
}

type Play = (beat: Beat, ms: number, sound?: () => unknown, round?: number) => Promise<void>;

/** Until the first leap, an empty hole looks and sounds the same as a full one. */
async function pullUp(step: IceStep, play: Play): Promise<void> {
  const fish = hooked(step);
  await play("dip", 320);
  await play("wait", SUSPENSE_MS, () => sounds.suspense(SUSPENSE_MS / 1000));
  await play("tug", 560, sounds.reel);
  if (!fish.length) await play("leap", 520, sounds.shrug);
  for (const [place, size] of fish.entries()) {
    const cheer = () => {
      sounds.landed(place, size === "big");
      return count(tally(step, place));
    };
    await play("leap", 520, cheer, place);
  }
  const last = Math.max(0, fish.length - 1);
  await play("hold", 480, undefined, last);
  await play("home", fish.length ? 600 : 300, () => fish.length && sounds.plop(0.55), last);
}
