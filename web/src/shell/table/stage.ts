/** The queue between what is saved and what is seen. It plays steps in order, at a child's pace. */
import { signal } from "@preact/signals";
import type { BoardProps, Game, Line, Scene, Step } from "../game";
import { t } from "../languages/messages";
import { sleep, wait } from "../motion";
import { settings } from "../settings";
import { announce, narrate, textOf } from "../voice/narrator";
import { rattle } from "./sounds";

export const TUMBLE_MS = 1000;
/** The pause before each step of a player who is not at this screen. */
const BREATH_MS = 450;
/** How long a caption stays when no voice reads it. */
const readingMs = (text: string) => 900 + 35 * text.length;
/** With more steps waiting than a few turns have, nobody wants to sit through them. */
const LONGEST_QUEUE = 48;

export class Stage {
  readonly scene;
  /** Whether steps are being played, so that the scene is not yet the latest. */
  readonly playing = signal(false);
  /** While a roll is played, the scene after it, which has the faces. */
  readonly thrown = signal<Scene | null>(null);
  readonly animator: BoardProps["animator"] = { current: null };
  /** Resolves once the latest line has been heard or read. */
  readonly told = signal<Promise<unknown>>(Promise.resolve());

  private queue: (Step | Scene)[] = [];
  private drained: Promise<void> = Promise.resolve();

  constructor(
    readonly game: Game,
    scene: Scene,
  ) {
    this.scene = signal(scene);
  }

  /** Play steps after those that wait, then show `last`. Resolves when all are seen. */
  play(steps: readonly Step[], last: Scene): Promise<void> {
    if (this.queue.length + steps.length > LONGEST_QUEUE) return this.jump(last);
    this.queue.push(...steps, last);
    if (!this.playing.peek()) this.drained = this.drain();
    return this.drained;
  }

  /** Show a scene as soon as the step under way has ended, and drop those that wait. */
  jump(scene: Scene): Promise<void> {
    this.drop();
    return this.play([], scene);
  }

  drop(): void {
    this.queue = [];
  }

  /** Show and say a line, and keep the next one waiting until it has been taken in. */
  tell(line: Line): void {
    const read = sleep(readingMs(textOf(line)));
    this.told.value = narrate(line).then((heard) => heard || read);
  }

  /** The player has moved on, so nothing waits for the latest line. */
  interrupt(): void {
    this.told.value = Promise.resolve();
  }

  /** Leave time for the latest line, and at least so long, where anybody wants it. */
  async pause(ms = BREATH_MS): Promise<void> {
    if (!settings.brisk.peek() && !document.hidden)
      await Promise.all([this.told.peek(), sleep(ms)]);
  }

  facesText(scene: Scene): string {
    const { game } = this;
    return game
      .dice(scene)
      .flatMap(({ name, showing }) => (showing ? game.faceText(name, showing) : []))
      .join("; ");
  }

  private async drain(): Promise<void> {
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      if ("event" in next) {
        this.playing.value = true;
        await this.perform(next).catch(console.error); // A fault in a picture must not end a game.
        this.thrown.value = null;
      } else {
        this.scene.value = next;
      }
    }
    this.playing.value = false;
  }

  private async perform(step: Step): Promise<void> {
    await this.pause(step.own ? 0 : BREATH_MS);
    await sleep(0); // The board renders the scene before this step.
    if (!this.queue.length) return; // Dropped meanwhile.
    if (step.event.do === "roll") await this.tumble(step);
    await this.animator.current?.(step);
    this.scene.value = step.after;
    const line = this.queue.length ? this.game.tell(step) : null;
    if (line?.quiet) announce(textOf(line));
    else if (line) this.tell({ seat: step.seat, ...line });
  }

  private async tumble({ after, seat }: Step): Promise<void> {
    this.thrown.value = after;
    rattle();
    await wait(TUMBLE_MS);
    const name = after.players[seat]?.name ?? "";
    announce(t("table-rolled", { name, faces: this.facesText(after) }));
  }
}
