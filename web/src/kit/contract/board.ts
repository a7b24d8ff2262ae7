/** What a board is handed, and how it guides the player through the table's caption and controls. */
import type { Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Variables } from "../../base/messages";
import type { GameTypes, Line, Scene, Step } from "./scene";

/** The board's own step within a turn, such as a chosen tool. It counts while the board is active. */
export interface Guide {
  /** In place of the lesson and of `Game.prompt`. It is spoken whenever its words change. */
  prompt?: Line;
  /** Puts the pointer on one of the shell's controls. On its own, a board draws `<Pointer>`. */
  pointAt?: "end" | { die: string };
  /** The name of the die that this step belongs to. The others are dimmed. */
  die?: string;
  /** Makes each die a button of its own. */
  onDie?(name: string): void;
  /** Shows the end button, and takes its taps. Without it, the button sends a legal `end`. */
  onEnd?(): void;
}

export interface BoardProps<G extends GameTypes = GameTypes> {
  scene: Scene<G>;
  /** Whether this device may send one of `scene.legal` now. False while anything is under way. */
  active: boolean;
  /** The event to point at, after the hint button. The shell points at `end` unless guided. */
  hint: G["event"] | null;
  /** The tutorial's lesson, while the learner is awaited. */
  lesson: G["lesson"] | null;
  /**
   * Send events one after the other, such as the steps of a walk. True once all are saved; they
   * then come back through `animator`. The shell tells a refusal itself. Ignored unless `active`.
   */
  act(...events: G["event"][]): Promise<boolean>;
  /** Tell why a tap did nothing, by a refusal's code or a line. The prompt returns afterwards. */
  refuse(why: G["refusal"] | Line, details?: Variables): void;
  /** Set with `useGuide`. */
  guide: Signal<Guide>;
  /**
   * The board keeps its way to animate a step here. While the promise is pending `scene` is
   * `step.before`; as it resolves, `scene` becomes `step.after`. Rolls come here too, once the
   * dice lie still. `scene` may also jump with no step: an undo, a scrubber, a long time away.
   */
  animator: { current: ((step: Step<G>) => Promise<void>) | null };
}

/** Give the shell the board's guide as of this render. */
export function useGuide({ guide }: Pick<BoardProps, "guide">, current: Guide): void {
  useLayoutEffect(() => {
    guide.value = current;
  });
}
