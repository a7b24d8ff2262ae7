/** One device at one table: what it may do now, sending that, and staging what was saved. */
import { batch, computed, signal } from "@preact/signals";
import { hasMessage, type Variables } from "../../base/messages";
import {
  ApiError,
  getHint,
  type Room,
  retryPuzzle,
  type Shapes,
  sendEvent,
  undo,
} from "../../client/api";
import { personOf } from "../../client/household";
import { LiveRoom } from "../../client/live";
import { access, switchesOf } from "../../kit/access";
import type { CodeKind, GameEvent, Guide, Line, Scene, Turn } from "../../kit/game";
import { rewind, sparkle, uhOh } from "../../kit/sound/sounds";
import { codeLine, iconLine, playerLine, verdict } from "../../kit/stage/lines";
import type { Presence } from "../../kit/stage/Players";
import { type LoadedGame, Stage, sceneOf, settingOf, stepsOf } from "../../kit/stage/stage";

/** How long a refusal stays in the caption, unless the player moves on. */
const REFUSAL_MS = 2500;

export class Controller {
  readonly live: LiveRoom;
  readonly stage: Stage;
  readonly sending = signal(false);
  readonly hint = signal<{ event: GameEvent; reason?: Line } | null>(null);
  /** Whether a hint is on its way. */
  readonly thinking = signal(false);

  /** Whether the screen shows the latest saved moment, with nothing on its way. */
  readonly settled = computed(() => !this.sending.value && !this.stage.busy.value);
  /** Whether the seat that is awaited on the screen is played on this device. */
  readonly ownTurn = computed(() => this.plays(this.stage.scene.value.turn));
  /** Whether this device may roll or move now. */
  readonly ready = computed(() => {
    const { awaits, puzzle } = this.stage.scene.value;
    if (puzzle?.verdict) return false;
    return this.settled.value && this.ownTurn.value && (awaits === "player" || awaits === "roll");
  });
  readonly mayUndo = computed(
    () => !this.sending.value && this.plays(this.live.room.value.undo_seat),
  );
  /** Whether a bot is about to roll, after which this device's last move cannot be undone. */
  readonly lastChanceToUndo = computed(() => {
    const { players, turn, awaits } = this.stage.scene.value;
    return this.mayUndo.value && awaits === "roll" && Boolean(players[turn ?? -1]?.bot);
  });
  /** By seat. Bots and the seats of this device have none. */
  readonly presence = computed(() => {
    const { players, connected } = this.live.room.value;
    return players.map(({ bot, free }, seat): Presence | null => {
      if (bot || this.plays(seat)) return null;
      if (free) return "invited";
      return connected.includes(seat) ? "connected" : "away";
    });
  });

  /**
   * How long this device has no move to make: briefly while a step or a robot plays or a hint is
   * found, and long for another person, or for a robot that leaves time to undo.
   */
  readonly waits = computed(() => {
    const { over, players, turn, puzzle } = this.stage.scene.value;
    if (this.thinking.value) return "briefly";
    if (this.ready.value || ((over || puzzle?.verdict) && this.settled.value)) return undefined;
    const forPerson = !this.ownTurn.value && !players[turn ?? -1]?.bot;
    return this.settled.value && (forPerson || this.lastChanceToUndo.value) ? "long" : "briefly";
  });

  /**
   * The child whose own switches and pace hold now. It is the one on this device whose turn it is,
   * or was last. After the game it is one who needs switches, so that she can ask for another;
   * switches of her own come before the device's.
   */
  readonly child = computed(() => {
    const { turn, over } = this.stage.scene.value;
    const { players, puzzle } = this.live.room.value;
    if (puzzle) return personOf(puzzle.child);
    const latestFirst = players.map(
      (_, back) => ((turn ?? 0) - back + players.length) % players.length,
    );
    const here = latestFirst
      .filter((seat) => this.plays(seat))
      .map((seat) => personOf(players[seat]?.id));
    const withSwitches = here.filter((child) => switchesOf(child?.access) !== "none");
    if (!over || withSwitches.length === 0) return here[0];
    return withSwitches.find((child) => child?.access.scanning) ?? withSwitches[0];
  });
  /** The scene on the screen, with that child's options, such as steady hands, unless it teaches. */
  private readonly scene = computed((): Scene => {
    const scene = this.stage.scene.value;
    const own = this.live.room.peek().tutorial ? [] : (this.child.value?.switches ?? []);
    return own.length ? { ...scene, switches: [...scene.switches, ...own] } : scene;
  });

  /** What the game is handed. */
  readonly turn = computed((): Turn => {
    const scene = this.scene.value;
    const own = this.ownTurn.value;
    return {
      scene,
      own,
      active: this.ready.value && scene.awaits === "player",
      aim: this.stage.aim.value,
      hint: this.hint.value?.event ?? null,
      lesson: own ? scene.lesson : null,
      scanning: access.value.switches !== "none",
      aimAt: this.aimAt,
      act: this.act,
      refuse: this.refuse,
    };
  });
  readonly guide = computed((): Guide => {
    const turn = this.turn.value;
    return turn.own && turn.scene.awaits === "player" ? this.stage.game.guide(turn) : {};
  });

  /** What the table waits for. */
  readonly prompt = computed((): Line => {
    const { scene, own, lesson } = this.turn.value;
    if (scene.puzzle?.verdict) return this.verdictLine(scene);
    if (scene.over) return verdict(scene);
    const playing = playerLine("table-others-turn", scene);
    if (this.lastChanceToUndo.value) return iconLine("table-may-undo", "undo", playing.variables);
    const presence = this.presence.value[scene.turn ?? -1];
    if (presence === "away" || presence === "invited") {
      return playerLine(`table-waiting-${presence}`, scene);
    }
    if (!own || !(this.ready.value || scene.awaits === "player")) {
      return (scene.puzzle && this.stage.game.puzzles?.goal(scene)) || playing;
    }
    const advice = this.guide.value.prompt ?? this.hint.value?.reason;
    if (advice) return advice;
    if (lesson) return this.codeLine("lesson", lesson);
    if (scene.awaits === "roll") return playerLine("table-tap-dice", scene);
    return this.stage.game.prompt(scene);
  });
  readonly caption = computed(() => this.stage.news.value ?? this.prompt.value);

  /** The scene that the stage will have reached when its queue is empty. */
  private latest: Scene;

  constructor(room: Room, game: LoadedGame, watching: boolean) {
    this.latest = sceneOf(room, settingOf(room));
    this.stage = new Stage(game, this.latest);
    this.live = new LiveRoom(room, watching, (next, changes) => this.show(next, changes));
  }

  plays(seat: number | null): boolean {
    return seat !== null && this.live.room.value.you.seats.includes(seat);
  }

  readonly aimAt = (aim: unknown): void => {
    batch(() => {
      this.stage.aim.value = aim;
      this.stage.interrupt();
      this.hint.value = null;
    });
  };

  /** `sending` is set before anything is awaited, so of many quick taps only the first counts. */
  readonly act = async (...events: GameEvent[]): Promise<boolean> => {
    if (!this.ready.peek()) return false;
    return this.send(async () => {
      for (const event of events) {
        await this.live.change((id, version, options) => sendEvent(id, version, event, options));
      }
    });
  };

  readonly refuse = (why: string | Line, details?: Variables): void => {
    const line = typeof why === "string" ? this.codeLine("refusal", why, details) : why;
    uhOh();
    this.stage.tell(line, REFUSAL_MS);
  };

  readonly undo = async (): Promise<void> => {
    if (this.mayUndo.peek()) await this.send(() => this.live.change(undo));
  };

  /** Go back to a puzzle's beginning. */
  readonly retry = (): Promise<boolean> => this.send(() => this.live.change(retryPuzzle));

  /** `silently`, the hand points but nothing is said. */
  readonly askHint = async ({ silently = false } = {}): Promise<void> => {
    if (!this.turn.peek().active || this.thinking.peek()) return;
    const { stage, live } = this;
    const { id, version } = live.room.peek();
    const current = () => live.room.peek().version === version && !this.sending.peek();
    this.thinking.value = true;
    try {
      const { event, code, details } = await getHint(id);
      if (!current()) return;
      const reason = silently ? undefined : this.hintLine(code, details);
      batch(() => {
        if (reason) {
          sparkle();
          stage.tell(reason);
        }
        stage.aim.value = stage.game.aimOf(event, stage.scene.peek());
        this.hint.value = { event, reason };
      });
    } catch (error) {
      if (current()) this.complain(error);
    } finally {
      this.thinking.value = false;
    }
  };

  private codeLine(kind: CodeKind, code: string, variables?: Variables): Line {
    return codeLine(this.stage.game, this.stage.scene.peek(), kind, code, variables);
  }

  private verdictLine(scene: Scene): Line {
    if (scene.puzzle?.verdict === "missed") {
      return this.stage.game.puzzles?.missed(scene) ?? iconLine("puzzle-again", "again");
    }
    const endsStage = this.live.room.peek().puzzle?.ends_stage;
    return iconLine(endsStage ? "puzzle-stage-finished" : "puzzle-solved", "star");
  }

  private hintLine(code: string, details: Variables): Line {
    const { puzzle } = this.stage.scene.peek();
    return puzzle ? iconLine("puzzle-hint", "hint") : this.codeLine("hint", code, details);
  }

  private complain(error: unknown): void {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "stale-version") return; // Somebody else was first, which is being shown.
    const refusal = this.codeLine("refusal", error.code, error.variables);
    this.refuse(hasMessage(refusal.id) ? refusal : error.line);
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
    this.latest = sceneOf(room, settingOf(room));
    this.hint.value = null;
    if (changes && !undone) {
      const saved = changes.flatMap(({ steps }) => steps);
      this.stage.play(stepsOf(saved, before, room.you.seats), this.latest);
      return;
    }
    this.stage.jump(this.latest);
    if (undone) {
      rewind();
      this.stage.tell(iconLine("table-undone", "undo"));
    }
  }
}
