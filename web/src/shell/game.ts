/**
 * The contract between the shell and a game.
 *
 * The shell talks to the server, plays saved steps in order and frames the board. A game draws and
 * finds the words. Neither knows a rule: what may be done arrives in `legal` and `position`.
 *
 * `P` is the game's position, `S` what a step shows and `F` its frames, all from the server's schema.
 */
import type { ComponentChildren, ComponentType } from "preact";
import type { Variables } from "./languages/messages";

/** An event as it stands in a record, such as `{do: "hack", hole: "d4"}`. */
export interface GameEvent {
  do: string;
  [key: string]: unknown;
}

export type Rules = Readonly<Record<string, unknown>>;

export interface Player {
  seat: number;
  /** What to call the player. Never empty, and not unique. */
  name: string;
  colour?: string | null;
  picture?: string | null;
  bot?: string | null;
  remote?: boolean;
}

/** One moment of a game. On the screen it may lag behind the server, while steps are played. */
export interface Scene<P = unknown> {
  position: P;
  legal: readonly GameEvent[];
  turn: number | null;
  awaits: string | null;
  scores: readonly number[];
  over: boolean;
  winners: readonly number[];
  /** The code of the way in which the game ended. */
  ending: string | null;
  /** In a tutorial, the code of what the learner should be told now. */
  lesson: string | null;
  players: readonly Player[];
  rules: Rules;
  /** The keys of the set-up switches that are on. */
  switches: readonly string[];
}

/** One saved event, with the scenes on either side of it. */
export interface Step<P = unknown, S = unknown, F = unknown> {
  /** Whose turn it was, also for nature's events. */
  seat: number;
  event: GameEvent;
  shown: S;
  /** Null for most events, in a replay, and once the server has forgotten them. */
  frames: F | null;
  before: Scene<P>;
  after: Scene<P>;
  /** Whether this device plays that seat. Others' moves should be slower, to be followed. */
  own: boolean;
}

/** Something to tell: a message for the caption and the voice, and a picture of it. */
export interface Line {
  id: string;
  variables?: Variables;
  /** A square picture that fills its box. Without one the caption shows the player's face. */
  picture?: ComponentChildren;
  /** Whose face that is, if not that of the player whose turn it is. */
  seat?: number;
}

export interface BoardProps<P = unknown, S = unknown, F = unknown> {
  scene: Scene<P>;
  /** Whether this device may send one of `scene.legal` now. False while anything is under way. */
  active: boolean;
  /** The event to glow on, after the hint button. */
  hint: GameEvent | null;
  /** The tutorial's lesson code, while the learner is awaited. */
  lesson: string | null;
  /**
   * Send events one after the other, such as the steps of a walk. True once all are saved; they
   * then come back through `animator`. The shell tells a refusal itself. Ignored unless `active`.
   */
  act(...events: GameEvent[]): Promise<boolean>;
  /**
   * The board keeps its way to animate a step here. While the promise is pending `scene` is
   * `step.before`; as it resolves, `scene` becomes `step.after`. Rolls come here too, once the
   * dice lie still. `scene` may also jump with no step: an undo, a scrubber, a long time away.
   */
  animator: { current: ((step: Step<P, S, F>) => Promise<void>) | null };
}

export interface Die {
  /** Its key in a `roll` event. */
  name: string;
  /** The colour of its body, in CSS. */
  colour: string;
  faces: readonly string[];
  /** The face that is up as far as the position says, for when the roll itself was not seen. */
  showing: string | null;
}

/** The part of a game that is loaded when somebody sits down to it. */
export interface Game<P = unknown, S = unknown, F = unknown> {
  /** Fills a box of any shape, which it must measure or fit by `viewBox`. */
  Board: ComponentType<BoardProps<P, S, F>>;
  /** Scenery that covers the whole screen, behind the board and the shell's controls. */
  Backdrop: ComponentType;
  dice(scene: Scene<P>): readonly Die[];
  /** A square picture that fills its box. The shell draws the die's body. */
  Face: ComponentType<{ die: string; face: string }>;
  faceText(die: string, face: string): string;
  /** Beside the dice, in a box about three times as wide as high: pips left, say. */
  Tray?: ComponentType<{ scene: Scene<P> }>;
  /** A button of the board's own, beside the table's: a magnifier, say. */
  Tool?: ComponentType;
  /** Beside a player's face, in a box about twice as wide as high. Any number belongs in it. */
  Score: ComponentType<{ scene: Scene<P>; seat: number }>;
  /** The same in words, such as "7 fish, 9 points". */
  scoreText(scene: Scene<P>, seat: number): string;
  /** What the player should do now. The shell asks for the roll, and offers the `end` button. */
  prompt(scene: Scene<P>): Line;
  /**
   * What a step did, told after it is animated: who moved where, the catch, a turn that passes by
   * itself. A `quiet` line only reaches screen readers. With null nothing is told.
   */
  tell(step: Step<P, S, F>): (Line & { quiet?: boolean }) | null;
  /** A picture for a refusal, hint or lesson, by its whole message id. */
  picture?(id: string, scene: Scene<P>): ComponentChildren;
  /** The position in sentences, for screen readers. */
  describe(scene: Scene<P>): string[];
}

/** Edits a house rule that is a list of strings. */
export type RuleEditor = ComponentType<{
  value: readonly string[];
  onChange(value: string[]): void;
}>;

/**
 * What the shelf needs of a game: the default export of its `cover.tsx`. It is part of the first
 * download, so it is light. Its messages are `NAME-title` and `NAME-who-starts`.
 */
export interface Cover {
  name: string;
  /** The lid of the box, 4:3. */
  Box: ComponentType;
  /** A square picture of a preset. */
  Preset: ComponentType<{ preset: string }>;
  /** A square picture of the question who starts. */
  WhoStarts: ComponentType;
  /** Choices at set-up that change the handling, not the rules. Message: `NAME-switch-KEY`. */
  switches?: readonly { key: string; Picture: ComponentType }[];
  /** Editors by house-rule key, in place of a plain list of strings. */
  editors?(): Promise<Record<string, RuleEditor>>;
  /** The rules to read. Their messages belong in `messages/later/`. */
  rulesPage(): Promise<ComponentType<{ rules?: Rules }>>;
  load(): Promise<Game>;
}

/** Forget a game's own types, which only it needs: the shell hands back what the server sent. */
export function defineGame<P, S, F = never>(game: Game<P, S, F>): Game {
  return game as unknown as Game;
}
