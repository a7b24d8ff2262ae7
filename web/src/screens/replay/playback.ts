/** Moving through a record: to any event at once, or forward step by step as it was played. */
import { computed, signal } from "@preact/signals";
import { getReplay, type Shapes } from "../../client/api";
import { type Line, nameOf, type Scene, type Step } from "../../kit/game";
import {
  iconLine,
  isForGame,
  isLastRound,
  isTogether,
  lastRoundLine,
  playerLine,
  stepLine,
  verdict,
} from "../../kit/stage/lines";
import { type LoadedGame, Stage, sceneOf, settingOf, stepsOf } from "../../kit/stage/stage";
import { narrate } from "../../kit/voice/narrator";

type Replay = Shapes["Replay"];

const KEPT_PAGES = 8;

export class Playback {
  readonly stage: Stage;
  /** How many events have been shown. */
  readonly at = signal(0);
  readonly running = signal(false);
  readonly failure = signal<unknown>(undefined);

  /** The step that led to the scene on the screen. */
  private readonly shown = signal<Step | undefined>(undefined);
  readonly caption = computed(
    () => this.stage.news.value ?? this.lineAt(this.at.value, this.shown.value),
  );

  private readonly first: Scene;
  private readonly pageLength: number;
  private readonly pages = new Map<number, Promise<Step[]>>();
  /** Grows with every command, so that an earlier one can tell that it is overtaken. */
  private command = 0;

  constructor(
    readonly source: string | Blob,
    readonly outline: Replay,
    game: LoadedGame,
  ) {
    this.first = sceneOf(outline.before, settingOf(outline));
    this.stage = new Stage(game, this.first);
    this.pageLength = outline.steps.length;
    this.pages.set(0, Promise.resolve(this.stepsIn(outline)));
  }

  /** Show the position after so many events. */
  async seek(events: number): Promise<void> {
    this.stop();
    const { command } = this;
    const at = Math.max(0, Math.min(this.outline.events, events));
    this.at.value = at;
    const step = at ? await this.stepTo(at) : undefined;
    if (command !== this.command) return;
    await this.stage.jump(step?.after ?? this.first);
    if (command === this.command) this.shown.value = step;
  }

  /** Seek, and say the caption there. */
  async tellAt(events: number): Promise<void> {
    const seeking = this.seek(events);
    const { command } = this;
    await seeking;
    if (command === this.command) narrate(this.caption.peek());
  }

  /** Play on with motion and voice. At the end, it starts over. */
  async run(): Promise<void> {
    const rewinding = this.at.peek() === this.outline.events;
    const seeking = this.seek(rewinding ? 0 : this.at.peek());
    const { command } = this;
    this.running.value = true;
    await seeking;
    while (command === this.command && this.at.peek() < this.outline.events) {
      const step = await this.stepTo(this.at.peek() + 1);
      if (!step || command !== this.command) return;
      this.at.value += 1;
      await this.stage.play([step], step.after);
      if (command === this.command) this.shown.value = step;
      if (!step.after.over) continue;
      await this.stage.pause();
      await this.stage.tellOutcome(() => command === this.command);
    }
    if (command === this.command) this.stop();
  }

  stop(): void {
    this.command++;
    this.running.value = false;
  }

  private lineAt(at: number, step?: Step): Line {
    if (!step) return { id: "replay-start" };
    if (step.after.over) return verdict(step.after);
    const turning = this.outline.turning_points.find(({ events }) => events === at);
    if (turning && isTogether(step.after)) return iconLine("replay-turning-point-together", "star");
    if (turning) {
      const { seat, gain } = turning;
      return {
        id: "replay-turning-point",
        seat,
        variables: { name: nameOf(step.after, seat), gain: Math.round(100 * gain) },
      };
    }
    if (isLastRound(step.after) && !isLastRound(step.before)) {
      return lastRoundLine();
    }
    const told = isForGame(step) && stepLine(this.stage.game, step);
    return told || playerLine("table-others-turn", step.after, step.seat);
  }

  private stepsIn(page: Replay): Step[] {
    return stepsOf(page.steps, sceneOf(page.before, this.first), []);
  }

  /** The step that completes so many events. A failure stops the playback, and gives nothing. */
  private async stepTo(events: number): Promise<Step | undefined> {
    const start = events - 1 - ((events - 1) % this.pageLength);
    const page =
      this.pages.get(start) ?? getReplay(this.source, start).then((it) => this.stepsIn(it));
    this.pages.delete(start); // So that the oldest entry is the one used longest ago.
    this.pages.set(start, page);
    if (this.pages.size > KEPT_PAGES) this.pages.delete(this.pages.keys().next().value ?? 0);
    try {
      const steps = await page;
      this.failure.value = undefined;
      return steps[events - start - 1];
    } catch (error) {
      this.pages.delete(start);
      this.failure.value = error;
      this.stop();
      return undefined;
    }
  }
}
