/** One device at one table: what it may do now, sending that, and staging what was saved. */

import { computed, signal } from "@preact/signals";
import { hasMessage, type Variables } from "../../base/messages";
import { ApiError, getHint, type Room, type Shapes, sendEvent, undo } from "../../client/api";
import { LiveRoom } from "../../client/live";
import { mayHaveReseated } from "../../client/seats";
import type { GameEvent, Guide, Line, Scene } from "../../kit/game";
import { codeLine, iconLine } from "./lines";
import { sceneOf, settingOf, stepsOf } from "./scenes";
import { rewind, sparkle, uhOh } from "./sounds";
import { type LoadedGame, Stage } from "./stage";

export class Controller {
  readonly live: LiveRoom;
  readonly stage: Stage;
  readonly sending = signal(false);
  readonly hint = signal<{ event: GameEvent; reason: Line } | null>(null);
  /** Whether a hint is on its way. */
  readonly thinking = signal(false);
  /** What the board last asked for, whether or not it is active. */
  readonly boardGuide = signal<Guide>({});

  /** Whether the screen shows the latest saved moment, with nothing on its way. */
  readonly settled = computed(() => !this.sending.value && !this.stage.playing.value);
  /** Whether the seat that is awaited on the screen is played on this device. */
  readonly ownTurn = computed(() => this.plays(this.stage.scene.value.turn));
  /** Whether this device may roll or move now. */
  readonly ready = computed(() => {
    const { awaits } = this.stage.scene.value;
    return this.settled.value && this.ownTurn.value && (awaits === "player" || awaits === "roll");
  });
  readonly moving = computed(() => this.ready.value && this.stage.scene.value.awaits === "player");
  readonly guide = computed<Guide>(() => (this.moving.value ? this.boardGuide.value : {}));
  readonly mayUndo = computed(
    () => !this.sending.value && this.plays(this.live.room.value.undo_seat),
  );
  /** Whether a bot is about to roll, after which this device's last move cannot be undone. */
  readonly lastChanceToUndo = computed(() => {
    const { players, turn, awaits } = this.stage.scene.value;
    return this.mayUndo.value && awaits === "roll" && Boolean(players[turn ?? -1]?.bot);
  });

  /** The scene that the stage will have reached when its queue is empty. */
  private latest: Scene;

  constructor(room: Room, loaded: LoadedGame, watching: boolean) {
    this.latest = sceneOf(room, settingOf(room));
    this.stage = new Stage(loaded, this.latest);
    this.live = new LiveRoom(room, watching, (next, changes) => this.show(next, changes));
  }

  plays(seat: number | null): boolean {
    return seat !== null && this.live.room.value.you.seats.includes(seat);
  }

  /** `sending` is set before anything is awaited, so of many quick taps only the first counts. */
  readonly act = async (...events: GameEvent[]): Promise<boolean> => {
    if (!this.ready.peek()) return false;
    return this.send(async () => {
      for (const event of events) await this.sendEvent(event);
    });
  };

  readonly refuse = (why: string | Line, details?: Variables): void => {
    uhOh();
    this.stage.tell(typeof why === "string" ? codeLine(this.stage, "refusal", why, details) : why);
  };

  readonly undo = async (): Promise<void> => {
    if (this.mayUndo.peek()) await this.send(() => this.live.change(undo));
  };

  /** A refusal is not told, since no child asked: the wish is tried again or has become needless. */
  readonly callLastRound = (): Promise<boolean> =>
    this.send(() => this.sendEvent({ do: "last-round" }), { quietly: true });

  readonly askHint = async (): Promise<void> => {
    if (!this.ready.peek() || this.thinking.peek()) return;
    const { id, version } = this.live.room.peek();
    const current = () => this.live.room.peek().version === version && !this.sending.peek();
    this.thinking.value = true;
    try {
      const { event, code, details } = await getHint(id);
      if (!current()) return;
      const reason = codeLine(this.stage, "hint", code, details);
      sparkle();
      this.stage.tell(reason);
      this.hint.value = { event, reason };
    } catch (error) {
      if (current()) this.complain(error);
    } finally {
      this.thinking.value = false;
    }
  };

  private complain(error: unknown): void {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "stale-version") return; // Somebody else was first, which is being shown.
    const refusal = codeLine(this.stage, "refusal", error.code, error.variables);
    this.refuse(hasMessage(refusal.id) ? refusal : error.line);
  }

  private sendEvent(event: GameEvent): Promise<void> {
    return this.live.change((id, version, options) => sendEvent(id, version, event, options));
  }

  private async send(change: () => Promise<void>, { quietly = false } = {}): Promise<boolean> {
    this.sending.value = true;
    if (!quietly) this.stage.interrupt();
    try {
      await change();
      return true;
    } catch (error) {
      if (!(quietly && error instanceof ApiError)) this.complain(error);
      return false;
    } finally {
      this.sending.value = false;
    }
  }

  private show(room: Room, changes: Shapes["Change"][] | null): void {
    const before = this.latest;
    const undone = changes?.some(({ kind }) => kind === "undo");
    this.latest = sceneOf(room, mayHaveReseated(changes) ? settingOf(room) : before);
    this.hint.value = null;
    if (changes && !undone) {
      const saved = changes.flatMap(({ steps }) => steps);
      this.stage.play(stepsOf(saved, before, room.you.seats), this.latest);
      return;
    }
    // An undo never crosses a roll, so by itself it leaves the dice as they lie.
    this.stage.jump(this.latest, changes?.length === 1 ? this.stage.roll.peek() : null);
    if (undone) {
      rewind();
      this.stage.tell(iconLine("table-undone", "undo"));
    }
  }
}
