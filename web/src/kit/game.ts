/**
 * The contract between the shell and a game.
 *
 * The shell talks to the table, plays saved steps in order and frames the board. A game draws and
 * finds the words. Neither knows a rule: what may be done arrives in `legal` and `position`.
 */
import type { ComponentChildren, ComponentType } from "preact";
import type { Variables } from "../base/messages";
import type { BoardProps } from "./contract/board";
import type { GameTypes, Line, Scene, Step } from "./contract/scene";

export * from "./contract/board";
export * from "./contract/cover";
export * from "./contract/scene";

export interface Die {
  /** Its key in a `roll` event. */
  name: string;
  /** The colour of its body, in CSS. */
  colour: string;
  faces: readonly string[];
  /** The face that is up as far as the position says, for when the roll itself was not seen. */
  showing: string | null;
}

export type CodeKind = "refusal" | "hint" | "lesson" | "ending";

/** A square picture for every code. Its message is `GAME-KIND-CODE`, with `details` as variables. */
export type Pictures<G extends GameTypes = GameTypes> = {
  [Kind in CodeKind]: Record<G[Kind], (scene: Scene<G>, details: Variables) => ComponentChildren>;
};

/** The part of a game that is loaded when somebody sits down to it. */
export interface Game<G extends GameTypes = GameTypes> {
  /** Fills a box of any shape, which it must measure or fit by `viewBox`. */
  Board: ComponentType<BoardProps<G>>;
  /** Scenery that covers the whole screen, behind the board and the shell's controls. */
  Backdrop: ComponentType;
  dice(scene: Scene<G>): readonly Die[];
  /** A square picture that fills its box. The shell draws the die's body. */
  Face: ComponentType<{ die: string; face: string }>;
  faceText(die: string, face: string): string;
  /** Beside the dice, in a box about three times as wide as high: pips left, say. */
  Tray?: ComponentType<{ scene: Scene<G> }>;
  /** A button of the board's own, beside home and mute: a magnifier, say. */
  Tool?: ComponentType;
  /** Beside a player's face, in a box about twice as wide as high. Any number belongs in it. */
  Score: ComponentType<{ scene: Scene<G>; seat: number }>;
  /** The same in words, such as "7 fish, 9 points". */
  scoreText(scene: Scene<G>, seat: number): string;
  /**
   * In place of every `Score` when playing together: what all have, and what is still needed. Its
   * box is about three times as wide as high.
   */
  SharedScore?: ComponentType<{ scene: Scene<G> }>;
  sharedScoreText?(scene: Scene<G>): string;
  /** What stays a player's own when playing together, in a small square on the face. */
  OwnScore?: ComponentType<{ scene: Scene<G>; seat: number }>;
  /** What the player should do now, unless a lesson or the board's `Guide` says it. */
  prompt(scene: Scene<G>): Line;
  /**
   * What a step did, told after it is animated: who moved where, the catch, a turn that passes by
   * itself. A `quiet` line only reaches screen readers. With null nothing is told.
   */
  tell(step: Step<G>): (Line & { quiet?: boolean }) | null;
  pictures: Pictures<G>;
  /** The variables of the ending's message: whose tub is full, say. */
  endingDetails?(scene: Scene<G>): Variables;
  /**
   * Why the winners won, with a picture: "Bo has the most points". When playing together, what was
   * reached or how little was missing. It is told between the ending and the cheer.
   */
  reason(scene: Scene<G>): Line;
  /** The position in sentences, for screen readers. */
  describe(scene: Scene<G>): string[];
}

/** Checks a game against its own types, and erases them: the shell only hands back what it got. */
export function defineGame<G extends GameTypes>(game: Game<G>): Game {
  return game as unknown as Game;
}
