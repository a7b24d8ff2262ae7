/**
 * The contract between the page and a game.
 *
 * The page talks to the table, plays saved steps in order and frames the board. A game draws and
 * finds the words. Neither knows a rule: what may be done arrives in `legal` and `position`.
 */
import { type ComponentChildren, type ComponentType, h } from "preact";
import type { Variables } from "../base/messages";
import type { components } from "../base/schema";
import type { TrailScenery } from "./trail";

export type Schemas = components["schemas"];

/** An event as it stands in a record, such as `{do: "hack", hole: "d4"}`. */
export interface GameEvent {
  do: string;
  [key: string]: unknown;
}

export type Rules = Readonly<Record<string, unknown>>;

/** The types in which games differ, as loosely as the page knows them. */
export interface GameTypes {
  position: unknown;
  shown: unknown;
  frames: unknown;
  event: GameEvent;
  rules: Rules;
  preset: string;
  refusal: string;
  hint: string;
  lesson: string;
  ending: string;
  /** What a player has chosen but not yet done, such as a tool or a point. */
  aim: unknown;
  /** A puzzle's goal, and how far it is met. */
  puzzle: { goal: unknown; progress: unknown };
}

type Schema<Name extends string> = Name extends keyof Schemas ? Schemas[Name] : never;

/** One game's generated types, by the prefix of their names in the schema, and its own. */
export interface TypesOf<Prefix extends string, Aim, Puzzle = GameTypes["puzzle"]> {
  position: Schema<`${Prefix}PositionView`>;
  shown: Schema<`${Prefix}Shown`>;
  frames: Schema<`${Prefix}Frames`>;
  event: Schema<`${Prefix}Event`>;
  rules: Schema<`${Prefix}Rules`>;
  preset: Schema<`${Prefix}Preset`>;
  refusal: Schema<`${Prefix}RefusalCode`>;
  hint: Schema<`${Prefix}HintCode`>;
  lesson: Schema<`${Prefix}LessonCode`>;
  ending: Schema<`${Prefix}EndingCode`>;
  aim: Aim;
  puzzle: Puzzle;
}

export interface Player {
  seat: number;
  /** What to call the player. Never empty, and not unique. */
  name: string;
  colour?: string | null;
  picture?: string | null;
  bot?: string | null;
  remote?: boolean;
  /** How often `easy` has moved in place of this player, who is somebody's own bot. */
  stand_ins?: number;
}

/** One moment of a game. On the screen it may lag behind the table, while steps are played. */
export interface Scene<G extends GameTypes = GameTypes>
  extends Omit<Schemas["Moment"], "position" | "legal" | "ending" | "lesson" | "attempt"> {
  position: G["position"];
  legal: readonly G["event"][];
  ending: G["ending"] | null;
  /** In a tutorial, what the learner should be told now. */
  lesson: G["lesson"] | null;
  players: readonly Player[];
  rules: G["rules"];
  /** The keys of the set-up switches that are on. */
  switches: readonly string[];
  /** Missing in an ordinary game. */
  puzzle?: G["puzzle"] & {
    /** The code of its stage's idea. */
    idea: string;
    /** Set only once the step that decides it has been shown. */
    verdict: "solved" | "missed" | null;
    /** The rolls that are still to come. */
    rolls: readonly GameEvent[];
  };
}

/** What to call the player in a seat, or "" for nobody's. */
export const nameOf = ({ players }: Pick<Scene, "players">, seat: number | null) =>
  players[seat ?? -1]?.name ?? "";

/** One saved event, with the scenes on either side of it. `last-round` never reaches a game. */
export interface Step<G extends GameTypes = GameTypes> {
  /** Whose turn it was, also for nature's events. */
  seat: number;
  event: G["event"];
  shown: G["shown"];
  /** Null for most events, in a replay, and once the table has forgotten them. */
  frames: G["frames"] | null;
  before: Scene<G>;
  after: Scene<G>;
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

/** The present state of play on this device, and the ways to change it. */
export interface Turn<G extends GameTypes = GameTypes> {
  scene: Scene<G>;
  /** Whether this device plays the seat whose turn it is, also while its step is animated. */
  own: boolean;
  /** Whether this device may send one of `scene.legal` now. False while anything is under way. */
  active: boolean;
  aim: G["aim"] | null;
  /** The event to point at, after the hint button. */
  hint: G["event"] | null;
  /** The tutorial's lesson, in the learner's own turn. */
  lesson: G["lesson"] | null;
  /** Whether the player uses switches, so that the board should draw its `Spots`. */
  scanning: boolean;
  /** Choose something without doing it. This drops the hint. */
  aimAt(aim: G["aim"] | null): void;
  /**
   * Send events one after the other, such as the steps of a walk. True once all are saved; they
   * then come back as steps. The page tells a refusal itself. Ignored unless `active`.
   */
  act(...events: G["event"][]): Promise<boolean>;
  /** Tell why a tap did nothing, by a refusal's code or a line. The prompt returns afterwards. */
  refuse(why: G["refusal"] | Line, details?: Variables): void;
}

export interface BoardProps<G extends GameTypes = GameTypes> extends Turn<G> {
  /**
   * The step to animate, which `useAnimator` takes. Until it is done, `scene` is `step.before`.
   * Rolls come here too, once the dice lie still. After an undo, `scene` jumps with no step.
   */
  playing: { step: Step<G>; done(): void } | null;
}

/** What a game adds to the caption and the controls while its player is to move. */
export interface Guide {
  /** In place of the hint's reason, the lesson and `Game.prompt`. */
  prompt?: Line;
  /** Puts the pointer on the end button. On the board, a game draws `<Pointer>`. */
  pointAt?: "end";
  /** The name of the die that is in use. The others are dimmed. */
  die?: string;
  /** Makes each die a button of its own. */
  onDie?(name: string): void;
  /** Shows the end button, and takes its taps. Without it, the button sends a legal `end`. */
  onEnd?(): void;
}

export interface Die {
  /** Its key in a `roll` event. */
  name: string;
  /** The colour of its body, in CSS. */
  colour: string;
  faces: readonly string[];
  /** The face that is up, or null before a roll. */
  showing: string | null;
  /** What a tap on it does, in words. Without this it is named by its face. */
  label?: string;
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
  /** Scenery that covers the whole screen, behind the board and the controls. */
  Backdrop: ComponentType;
  dice(scene: Scene<G>): readonly Die[];
  /** A square picture that fills its box. The page draws the die's body. */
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
  /** The aim that leads to a hinted event. */
  aimOf(event: G["event"], scene: Scene<G>): G["aim"] | null;
  /** What is left of an aim after a step. Without this, every step clears it. */
  aimAfter?(aim: G["aim"], step: Step<G>): G["aim"] | null;
  /** It depends on the turn alone, so that the caption is never out of date. */
  guide(turn: Turn<G>): Guide;
  /** What the player should do now, unless the guide, a hint or a lesson says it. */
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

/** Checks a game against its own types, and erases them: the page only hands back what it got. */
export function defineGame<G extends GameTypes>(game: Game<G>): Game {
  return game as unknown as Game;
}

/** A game's words for its puzzles. Each is given a scene that has a `puzzle`. */
export interface PuzzleWords<G extends GameTypes = GameTypes> {
  /** What to do. It stands in place of the scores, so its picture may show the progress. */
  goal(scene: Scene<G>): Line;
  /** What went wrong, kindly. It stays in the caption while the board shows the miss. */
  missed(scene: Scene<G>): Line;
}

/** Edits a house rule that is a list of strings. */
export type RuleEditor = ComponentType<{
  /** Its entry in the catalogue, with its limits and choices. */
  rule: Schemas["RuleEntry"];
  value: readonly string[];
  onChange(value: string[]): void;
}>;

/**
 * What the home screen and set-up need of a game: the default export of its `cover.tsx`, which is
 * part of the first download. Its messages are `NAME-title` and `NAME-who-starts`.
 */
export interface Cover<G extends GameTypes = GameTypes> {
  name: string;
  /** The lid of the box, 4:3. */
  Box: ComponentType;
  /** A square picture of a preset. */
  Preset: ComponentType<{ preset: string }>;
  /** A small square picture of the sea or the disc that some rules give. They may be unchecked. */
  Sketch?: ComponentType<{ rules: Rules }>;
  /** A square picture of the question who starts. */
  WhoStarts: ComponentType;
  /** A square picture of one unit of help for a player: a fish, an umbrella. */
  Help: ComponentType;
  /** Choices at set-up that change the handling, not the rules. Message: `NAME-switch-KEY`. */
  switches?: readonly { key: string; Picture: ComponentType }[];
  /** Editors by house-rule key, in place of a plain list of strings. */
  editors?(): Promise<Partial<Record<keyof G["rules"], RuleEditor>>>;
  /** The rules to read. Their messages belong in `NAME.later.ftl`. */
  rulesPage(): Promise<ComponentType<{ rules?: G["rules"] }>>;
  trail(): Promise<TrailScenery>;
  /** Loaded only with a puzzle. Its messages belong in `NAME.later.ftl`. */
  puzzles?(): Promise<PuzzleWords<G>>;
  load(): Promise<Game>;
}

/** Checks a cover against its game's types, so that every preset has a picture, and erases them. */
export function defineCover<G extends GameTypes>({
  presets,
  ...cover
}: Omit<Cover<G>, "Preset"> & { presets: Record<G["preset"], ComponentType> }): Cover {
  const pictures: Partial<Record<string, ComponentType>> = presets;
  const Preset = ({ preset }: { preset: string }) => h(pictures[preset] ?? cover.WhoStarts, {});
  return { ...cover, Preset } as unknown as Cover;
}
