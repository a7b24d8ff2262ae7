/** The queue between what is saved and what is seen. It plays steps in order, at a child's pace. */
import { batch, computed, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { t } from "../../base/messages";
import { settings } from "../../base/settings";
import { sleep } from "../../base/sleep";
import { access } from "../access";
import { playerName } from "../art/looks";
import type {
  BoardProps,
  Game,
  GameEvent,
  Line,
  PuzzleWords,
  Rules,
  Scene,
  Schemas,
  Step,
} from "../game";
import { nameOf } from "../game";
import { wait } from "../motion";
import { evening, rattle } from "../sound/sounds";
import { announce, narrate, textOf } from "../voice/narrator";
import { isForGame, isLastRound, lastRoundLine, reasons, stepLine, verdict } from "./lines";

export const TUMBLE_MS = 1000;
/** The pause before each step of a player who is not at this screen. */
const STEP_PAUSE_MS = 450;
/** With more steps waiting than this, which is a few turns, the stage jumps to the last scene. */
const LONGEST_QUEUE = 48;

/** How long a caption stays when no voice reads it. */
const readingMs = (line: Line) => (850 + 33 * textOf(line).length) / access.peek().voiceRate;

/** What stays the same from one moment of a game to the next. */
type Setting = Pick<Scene, "players" | "rules" | "switches"> & {
  puzzle?: Pick<NonNullable<Scene["puzzle"]>, "goal" | "idea" | "verdict"> | null;
};

export function settingOf(game: Schemas["Room"] | Schemas["Replay"]): Setting {
  const players = game.players.map((player, seat) => ({
    ...player,
    seat,
    // A player without a name is called after their animal, in whichever language is on.
    get name() {
      return playerName(player, seat);
    },
  }));
  const { switches, puzzle } = "you" in game ? game : { switches: [], puzzle: null };
  return { players, rules: game.rules, switches, puzzle };
}

export function sceneOf({ attempt, ...moment }: Schemas["Moment"], setting: Setting): Scene {
  const { players, rules, switches, puzzle } = setting;
  return {
    ...moment,
    players,
    rules,
    switches,
    puzzle: puzzle && attempt ? { ...puzzle, ...attempt } : undefined,
  };
}

/** Chain saved steps on to the scene before the first. `own` are the seats of this device. */
export function stepsOf(saved: readonly Schemas["Step"][], first: Scene, own: readonly number[]) {
  let after = first;
  return saved.map(({ seat, event, shown, frames, ...moment }): Step => {
    const before = after;
    after = sceneOf(moment, first);
    return { seat, event, shown, frames, before, after, own: own.includes(seat) };
  });
}

/** A game whose code has arrived. */
export interface LoadedGame extends Game {
  name: string;
  RulesPage: ComponentType<{ rules?: Rules }>;
  /** Loaded only for a puzzle. */
  puzzles?: PuzzleWords;
}

export class Stage {
  readonly scene;
  /** What the player has chosen in this scene, but not yet done. */
  readonly aim = signal<unknown>(null);
  /** Whether steps are being played, so that the scene is not yet the latest. */
  readonly busy = signal(false);
  /** The step that the board is to animate. */
  readonly playing = signal<BoardProps["playing"]>(null);
  /** The roll, while the dice tumble towards it. */
  readonly rolling = signal<GameEvent | null>(null);

  /** The latest line, and whether it is still being heard or read. */
  private readonly latest = signal<{ line: Line; telling: boolean } | null>(null);
  /** What has just happened. It stands while it is told, and while more steps are played. */
  readonly news = computed(() => {
    const latest = this.latest.value;
    return latest && (latest.telling || this.busy.value) ? latest.line : null;
  });

  /** Resolves once the latest line has been heard or read. */
  private told: Promise<void> = Promise.resolve();
  /** Steps, and the scene to rest on after each batch of them. */
  private queue: (Step | Scene)[] = [];
  private drained: Promise<void> = Promise.resolve();
  /** How often the queue has been dropped, so that a step can tell that it is no longer wanted. */
  private drops = 0;

  constructor(
    readonly game: LoadedGame,
    scene: Scene,
  ) {
    this.scene = signal(scene);
  }

  /** Play steps after those that wait, then show `last`. Resolves when all are seen. */
  play(steps: readonly Step[], last: Scene): Promise<void> {
    if (this.waiting + steps.length > LONGEST_QUEUE) return this.jump(last);
    this.queue.push(...steps, last);
    if (!this.busy.peek()) this.drained = this.drain();
    return this.drained;
  }

  /** Show a scene as soon as the step under way has ended, and drop those that wait. */
  jump(scene: Scene): Promise<void> {
    this.drop();
    this.interrupt();
    this.aim.value = null;
    return this.play([], scene);
  }

  drop(): void {
    this.queue = [];
    this.drops++;
  }

  /** Show and say a line until it has been heard or read, and for at least so long. */
  tell(line: Line, leastMs = 0): Promise<void> {
    const read = sleep(readingMs(line));
    const heard = narrate(line).then((aloud) => (aloud ? undefined : read));
    const latest = { line, telling: true };
    this.latest.value = latest;
    this.told = Promise.all([heard, sleep(leastMs)]).then(() => {
      if (this.latest.peek() === latest) this.latest.value = { line, telling: false };
    });
    return this.told;
  }

  tellLastRound(): void {
    evening();
    this.tell(lastRoundLine());
  }

  /** Tell the reasons and then the verdict, each to its end, for as long as that is wanted. */
  async tellOutcome(wanted: () => boolean): Promise<void> {
    const scene = this.scene.peek();
    for (const line of [...reasons(this.game, scene), verdict(scene)]) {
      if (wanted()) await this.tell(line);
    }
  }

  /** The player has moved on, so the latest line is no longer shown or waited for. */
  interrupt(): void {
    this.latest.value = null;
    this.told = Promise.resolve();
  }

  /** Wait for the latest line and, before what others do, a little longer. */
  async pause({ own = false } = {}): Promise<void> {
    const [brisk, { robotMs }] = [settings.brisk.peek(), access.peek()];
    if ((brisk && !robotMs) || document.hidden || this.waiting > LONGEST_QUEUE / 2) return;
    await Promise.all([this.told, sleep(own ? 0 : STEP_PAUSE_MS)]);
    if (!own) await sleep(robotMs);
  }

  /** The dice as they lie, or as they are about to. */
  get dice() {
    return this.game.dice(this.scene.value).map((die) => {
      const face = this.rolling.value?.[die.name];
      return typeof face === "string" ? { ...die, showing: face } : die;
    });
  }

  get facesText(): string {
    return this.dice
      .flatMap(({ name, showing }) => (showing ? this.game.faceText(name, showing) : []))
      .join("; ");
  }

  private get waiting(): number {
    return this.queue.filter((entry) => "event" in entry).length;
  }

  private async drain(): Promise<void> {
    if (!this.news.peek()) this.interrupt(); // Old news must not return with these steps.
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      if ("event" in next) {
        this.busy.value = true;
        await this.perform(next).catch(console.error); // A line that fails must not end the game.
      } else {
        this.scene.value = next;
      }
    }
    this.busy.value = false;
  }

  private async perform(step: Step): Promise<void> {
    const { drops } = this;
    const wanted = () => drops === this.drops;
    await this.pause(step);
    if (wanted() && step.event.do === "roll") await this.tumble(step);
    if (wanted() && isForGame(step)) {
      await new Promise<void>((done) => {
        this.playing.value = { step, done };
      });
    }
    batch(() => {
      this.playing.value = null;
      this.rolling.value = null;
      if (wanted()) this.arrive(step);
    });
    if (isLastRound(step.before) || !isLastRound(step.after)) return;
    await this.pause({ own: true });
    if (wanted()) this.tellLastRound();
  }

  private async tumble({ event, before, seat }: Step): Promise<void> {
    this.rolling.value = event;
    rattle();
    await wait(TUMBLE_MS);
    announce(t("table-rolled", { name: nameOf(before, seat), faces: this.facesText }));
  }

  private arrive(step: Step): void {
    this.scene.value = step.after;
    if (!isForGame(step)) return;
    const aim = this.aim.peek();
    if (aim !== null) this.aim.value = this.game.aimAfter?.(aim, step) ?? null;
    const line = stepLine(this.game, step);
    if (line?.quiet) announce(textOf(line));
    else if (line) this.tell(line);
  }
}
