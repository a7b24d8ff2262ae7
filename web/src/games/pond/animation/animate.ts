/** Playing one saved step: its motion, and the sounds that go with it. */

import { tween, wait } from "../../../kit";
import { ALARMING } from "../art/Glass";
import { heldIn, type Snapshot, steepnessOf, stillOf } from "../scene/snapshot";
import { distanceBetween, flattened, type Point, poseOf, tiltOf } from "../space";
import type { Step } from "../types";
import { between, smooth } from "./blending";
import { fromFrames, withoutFrames } from "./settling";
import * as sounds from "./sounds";

/** The physics is quick, so it is shown slower than life, and a fall slower still. */
const SLOW_MOTION = { wobble: 1.3, fall: 1.9 };
/** The disc creaks once for each time that its tilt changes by so many degrees. */
const CREAK_DEGREES = 1.1;

interface Screen {
  /** What is drawn as the step begins. */
  from: Snapshot;
  show(snapshot: Snapshot): void;
  showSplash(): void;
  /** Aborted when the board is left, after which the step makes no more sound. */
  closed: AbortSignal;
}

export async function animate(step: Step, screen: Screen): Promise<void> {
  const { event, after } = step;
  if (event.do === "put") return put(step, screen);
  if (event.do === "rest") return rest(step, screen);
  if (event.do === "lift") {
    sounds.lifted();
    return glide(screen, screen.from, stillOf(after.position), step.own ? 550 : 900);
  }
  if (after.position.in_hand) {
    sounds.CALLS[after.position.in_hand.kind]();
    return glide(screen, screen.from, stillOf(after.position), 450);
  }
}

function glide(screen: Screen, from: Snapshot, to: Snapshot, ms: number): Promise<void> {
  const { ghost } = from;
  return tween(ms, (share) => screen.show({ ...between(from, to, smooth(share)), ghost }));
}

/** The animal floats to its place, if the player has not brought it there, and sinks slowly. */
async function put({ before, after }: Step, screen: Screen): Promise<void> {
  const { landing } = after.position;
  if (!landing) return;
  let { from } = screen;
  if (!from.ghost) {
    const point = flattened(poseOf(landing.pose).at);
    const hovering = stillOf(before.position, { point, field: landing.field ?? 0 });
    await glide(screen, from, hovering, 800);
    await wait(250);
    from = hovering;
  }
  const to = stillOf(after.position);
  const heightIn = (snapshot: Snapshot) => heldIn(snapshot)?.at[2] ?? 0;
  const ms = 25 * Math.abs(heightIn(from) - heightIn(to));
  if (ms > 600 && !screen.closed.aborted) sounds.heldBreath();
  await glide(screen, from, to, ms);
}

async function rest({ before, after, shown, frames }: Step, screen: Screen): Promise<void> {
  const { position } = before;
  const settling = frames
    ? fromFrames(position, after.position, frames, shown.pieces)
    : withoutFrames(position, after.position, shown.pieces);
  const { landing } = position;
  if (landing) sounds.landed(position.bodies[landing.kind]?.grams ?? 1, landing.rush);

  const [firstPlunge] = settling.plunges;
  const cues: [ms: number, play: () => void][] = settling.plunges.map((ms) => [ms, sounds.plopped]);
  const fell = firstPlunge !== undefined;
  if (fell) {
    cues.unshift([firstPlunge - 380, sounds.slid], [firstPlunge, sounds.splashed]);
    cues.unshift([firstPlunge, screen.showSplash]);
    if (shown.umbrella) cues.push([firstPlunge, sounds.umbrellaOpened]);
  }
  let [played, creakedAt, steepest]: [number, Point, number] = [-Infinity, position.tilt, 0];
  await tween(settling.ms * SLOW_MOTION[fell ? "fall" : "wobble"], (share) => {
    if (screen.closed.aborted) return;
    const now = share * settling.ms;
    const snapshot = settling.at(now);
    const [tilt, steepness] = [tiltOf(snapshot.disc), steepnessOf(position, snapshot.disc)];
    if (distanceBetween(tilt, creakedAt) > CREAK_DEGREES) {
      sounds.creaked(Math.min(1, steepness));
      creakedAt = tilt;
    }
    for (const [ms, play] of cues) if (played < ms && ms <= now) play();
    played = now;
    steepest = Math.max(steepest, steepness);
    screen.show(snapshot);
  });

  if (screen.closed.aborted) return;
  if (fell) await wait(500);
  else if (steepest > ALARMING) sounds.relieved();
  await glide(screen, settling.at(settling.ms), stillOf(after.position), fell ? 700 : 150);
}
