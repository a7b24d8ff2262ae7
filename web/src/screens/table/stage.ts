/** The queue between what is saved and what is seen. It plays steps in order, at a child's pace. */
import { batch, signal } from "@preact/signals";
import { t } from "../../base/messages";
import { settings } from "../../base/settings";
import { sleep } from "../../base/sleep";
import {
  type BoardProps,
  type Cover,
  type Game,
  type GameEvent,
  type Line,
  nameOf,
  type Scene,
  type Step,
} from "../../kit/game";
import { wait } from "../../kit/motion";
import { announce, narrate, textOf } from "../../kit/voice/narrator";
import { isForGame, lastRoundLine, stepLine } from "./lines";
import { facesText } from "./roll";
import { isLastRound } from "./rounds";
import { evening, rattle } from "./sounds";

export const TUMBLE_MS = 1000;
/** The pause before each step of a player who is not at this screen. */
const STEP_PAUSE_MS = 450;
/** How long a caption stays when no voice reads it. */
const readingMs = (text: string) => 900 + 35 * text.length;
/** With more steps waiting than this, which is a few turns, the stage jumps to the last scene. */
const LONGEST_QUEUE = 48;

export interface LoadedGame {
  cover: Cover;
  game: Game;
}

export class Stage {
  readonly cover: Cover;
  readonly game: Game;
  readonly scene;
  /** Whether steps are being played, so that the scene is not yet the latest. */
  readonly playing = signal(false);
  /** Whether the step being played is a roll. */
  readonly rolling = signal(false);
  /** The latest roll, if it is known. A position need not remember its faces. */
  readonly roll = signal<GameEvent | null>(null);
  readonly animator: BoardProps["animator"] = { current: null };
  /** Resolves once the latest line has been heard or read. */
  readonly told = signal<Promise<unknown>>(Promise.resolve());

  /** Steps, and the scene to rest on after each batch of them. */
  private queue: (Step | Scene)[] = [];
  private drained: Promise<void> = Promise.resolve();
  /** How often the queue has been dropped, so that a step can tell that it is no longer wanted. */
  private drops = 0;

  constructor({ cover, game }: LoadedGame, scene: Scene) {
    this.cover = cover;
    this.game = game;
    this.scene = signal(scene);
  }

  /** Play steps after those that wait, then show `last`. Resolves when all are seen. */
  play(steps: readonly Step[], last: Scene): Promise<void> {
    if (this.waiting + steps.length > LONGEST_QUEUE) return this.jump(last);
    this.queue.push(...steps, last);
    if (!this.playing.peek()) this.drained = this.drain();
    return this.drained;
  }

  /** Show a scene as soon as the step under way has ended, and drop those that wait. */
  jump(scene: Scene, roll: GameEvent | null = null): Promise<void> {
    this.drop();
    this.roll.value = roll;
    return this.play([], scene);
  }

  drop(): void {
    this.queue = [];
    this.drops++;
  }

  /** Show and say a line, and keep the next one waiting until it has been heard or read. */
  tell(line: Line): void {
    const read = sleep(readingMs(textOf(line)));
    this.told.value = narrate(line).then((heard) => (heard ? undefined : read));
  }

  announceLastRound(): void {
    evening();
    this.tell(lastRoundLine());
  }

  /** The player has moved on, so nothing waits for the latest line. */
  interrupt(): void {
    this.told.value = Promise.resolve();
  }

  /** Wait for the latest line, and at least so long. Not if pauses are off or many steps wait. */
  async pause(ms = STEP_PAUSE_MS): Promise<void> {
    if (settings.brisk.peek() || document.hidden || this.waiting > LONGEST_QUEUE / 2) return;
    await Promise.all([this.told.peek(), sleep(ms)]);
  }

  private get waiting(): number {
    return this.queue.filter((entry) => "event" in entry).length;
  }

  private async drain(): Promise<void> {
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      if ("event" in next) {
        this.playing.value = true;
        await this.perform(next).catch(console.error); // A fault in a picture must not end a game.
        this.rolling.value = false;
      } else {
        this.scene.value = next;
      }
    }
    this.playing.value = false;
  }

  private async perform(step: Step): Promise<void> {
    const { drops } = this;
    await this.pause(step.own ? 0 : STEP_PAUSE_MS);
    if (!document.hidden) await sleep(0); // The board renders the scene before this step.
    if (drops === this.drops && step.event.do === "roll") await this.tumble(step);
    if (drops === this.drops && isForGame(step)) await this.animator.current?.(step);
    if (drops !== this.drops) return;
    this.scene.value = step.after;
    const line = stepLine(this, step);
    if (line?.quiet) announce(textOf(line));
    else if (line) this.tell(line);
    if (isLastRound(step.before) || !isLastRound(step.after)) return;
    await this.pause(0);
    if (drops === this.drops) this.announceLastRound();
  }

  private async tumble({ event, before, seat }: Step): Promise<void> {
    batch(() => {
      this.roll.value = event;
      this.rolling.value = true;
    });
    rattle();
    await wait(TUMBLE_MS);
    announce(t("table-rolled", { name: nameOf(before, seat), faces: facesText(this) }));
  }
}
