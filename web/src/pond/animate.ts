/** Playing one saved step: its motion, and the sounds that go with it. */

import { tween, wait } from "../shell/motion";
import { ALARMING, loadOf, type Moment, stillOf } from "./scene/moment";
import { between, filmed, glided, smooth } from "./scene/motions";
import { gap, type Point, tiltOf } from "./scene/space";
import * as sounds from "./sounds";
import type { Step } from "./types";

/** The physics is quick, so it is shown slower than life, and a fall slower still. */
const SLOW_MOTION = { wobble: 1.3, fall: 1.9 };
/** The disc creaks once for each time that its tilt changes by so many degrees. */
const CREAK_DEGREES = 1.1;

export interface Stage {
  /** What is drawn as the step begins. */
  from: Moment;
  show(moment: Moment): void;
  wetScreen(): void;
}

export async function animate(step: Step, stage: Stage): Promise<void> {
  const { event, after } = step;
  if (event.do === "put") return put(step, stage);
  if (event.do === "rest") return rest(step, stage);
  if (event.do === "lift") {
    sounds.lifted();
    return glide(stage, stage.from, stillOf(after.position), step.own ? 550 : 900);
  }
  if (after.position.in_hand) {
    sounds.CALLS[after.position.in_hand.kind]();
    return glide(stage, stage.from, stillOf(after.position), 450);
  }
}

function glide(stage: Stage, from: Moment, to: Moment, ms: number): Promise<void> {
  const { ghost } = from;
  return tween(ms, (share) => stage.show({ ...between(from, to, smooth(share)), ghost }));
}

/** The animal floats to its place, if the player has not brought it there, and sinks slowly. */
async function put({ before, after }: Step, stage: Stage): Promise<void> {
  const { landing } = after.position;
  if (!landing) return;
  let { from } = stage;
  if (!from.ghost) {
    const hovering = stillOf(before.position, { point: [landing.x, landing.y], height: 1 });
    await glide(stage, from, hovering, 800);
    await wait(250);
    from = hovering;
  }
  const to = stillOf(after.position);
  const heightIn = ({ figures }: Moment) => figures.find((figure) => figure.bubble)?.at[2] ?? 0;
  const ms = 25 * Math.abs(heightIn(from) - heightIn(to));
  if (ms > 600) sounds.heldBreath();
  await glide(stage, from, to, ms);
}

async function rest({ before, after, shown, frames }: Step, stage: Stage): Promise<void> {
  const { position } = before;
  const settling = frames
    ? filmed(position, frames, shown.pieces)
    : glided(position, after.position, shown.pieces);
  const { landing } = position;
  if (landing) sounds.landed(position.bodies[landing.kind]?.grams ?? 1, landing.rush);

  const [firstPlunge] = settling.plunges;
  const cues: [ms: number, play: () => void][] = settling.plunges.map((ms) => [ms, sounds.plopped]);
  const fell = firstPlunge !== undefined;
  if (fell) {
    cues.unshift([firstPlunge - 380, sounds.slid], [firstPlunge, sounds.splashed]);
    cues.unshift([firstPlunge, stage.wetScreen]);
  }
  let [played, creakedAt, highestLoad]: [number, Point, number] = [-Infinity, position.tilt, 0];
  await tween(settling.ms * SLOW_MOTION[fell ? "fall" : "wobble"], (share) => {
    const now = share * settling.ms;
    const moment = settling.at(now);
    const [tilt, load] = [tiltOf(moment.disc), loadOf(position, moment.disc)];
    if (gap(tilt, creakedAt) > CREAK_DEGREES) {
      sounds.creaked(Math.min(1, load));
      creakedAt = tilt;
    }
    for (const [ms, play] of cues) if (played < ms && ms <= now) play();
    played = now;
    highestLoad = Math.max(highestLoad, load);
    stage.show(moment);
  });

  if (fell) await wait(500);
  else if (highestLoad > ALARMING) sounds.relieved();
  await glide(stage, settling.at(settling.ms), stillOf(after.position), fell ? 700 : 150);
}
