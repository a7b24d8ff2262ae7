/** One device at one table: what it may do, and what comes of doing it. */
import { computed, signal } from "@preact/signals";
import { ApiError, getHint, type Room, type Shapes, sendEvent, undo } from "../api";
import { LiveRoom } from "../connection/live";
import type { GameEvent, Scene } from "../game";
import { hasMessage } from "../languages/messages";
import { sceneOf, settingOf, stepsOf } from "./scenes";
import { rewind, sparkle, uhOh } from "./sounds";
import { Stage, type Unboxed } from "./stage";

export class Sitting {
  readonly live: LiveRoom;
  readonly stage: Stage;
  readonly sending = signal(false);
  readonly hint = signal<GameEvent | null>(null);
  readonly thinking = signal(false);

  /** Whether the screen shows the latest saved moment, with nothing on its way. */
  readonly settled = computed(() => !this.sending.value && !this.stage.playing.value);
  /** Whether the seat that is awaited on the screen is played on this device. */
  readonly ownTurn = computed(() => this.plays(this.stage.scene.value.turn));
  /** Whether this device may roll or move now. */
  readonly ready = computed(() => {
    const { awaits } = this.stage.scene.value;
    return this.settled.value && this.ownTurn.value && (awaits === "player" || awaits === "roll");
  });
  readonly mayUndo = computed(
    () => !this.sending.value && this.plays(this.live.room.value.undo_seat),
  );

  /** The scene that the stage will have reached when its queue is empty. */
  private latest: Scene;

  constructor(room: Room, unboxed: Unboxed, watching: boolean) {
    this.latest = sceneOf(room, settingOf(room));
    this.stage = new Stage(unboxed, this.latest);
    this.live = new LiveRoom(room, watching, (next, changes) => this.show(next, changes));
  }

  plays(seat: number | null): boolean {
    return seat !== null && this.live.room.value.you.seats.includes(seat);
  }

  /** `sending` is set before anything is awaited, so of many quick taps only the first counts. */
  readonly act = async (...events: GameEvent[]): Promise<boolean> => {
    if (!this.ready.peek()) return false;
    return this.send(async () => {
      for (const event of events) {
        await this.live.change((id, version, options) => sendEvent(id, version, event, options));
      }
    });
  };

  readonly undo = async (): Promise<void> => {
    if (this.mayUndo.peek()) await this.send(() => this.live.change(undo));
  };

  readonly askHint = async (): Promise<void> => {
    if (!this.ready.peek() || this.thinking.peek()) return;
    const { id, version } = this.live.room.peek();
    const current = () => this.live.room.peek().version === version && !this.sending.peek();
    this.thinking.value = true;
    try {
      const { event, code, details } = await getHint(id);
      if (!current()) return;
      this.hint.value = event;
      sparkle();
      this.stage.tell(this.stage.lineOf("hint", code, details));
    } catch (error) {
      if (current()) this.complain(error);
    } finally {
      this.thinking.value = false;
    }
  };

  private complain(error: unknown): void {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "stale-version") return; // Somebody else was first, which is being shown.
    const refusal = this.stage.lineOf("refusal", error.code, error.variables);
    uhOh();
    this.stage.tell(hasMessage(refusal.id) ? refusal : error.line);
  }

  private async send(change: () => Promise<void>): Promise<boolean> {
    this.sending.value = true;
    this.stage.interrupt();
    try {
      await change();
      return true;
    } catch (error) {
      this.complain(error);
      return false;
    } finally {
      this.sending.value = false;
    }
  }

  private show(room: Room, changes: Shapes["Change"][] | null): void {
    const before = this.latest;
    const undone = changes?.some(({ kind }) => kind === "undo");
    const reseated = changes?.some(({ kind }) => kind === "seats") ?? true;
    this.latest = sceneOf(room, reseated ? settingOf(room) : before);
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
      this.stage.tell({ id: "table-undone" });
    }
  }
}
