/** What a game is shown: scenes, and the steps between them. */
import type { ComponentChildren } from "preact";
import type { Variables } from "../../base/messages";
import type { components } from "../../base/schema";

/** An event as it stands in a record, such as `{do: "hack", hole: "d4"}`. */
export interface GameEvent {
  do: string;
  [key: string]: unknown;
}

export type Rules = Readonly<Record<string, unknown>>;

/** The types in which games differ, as loosely as the shell knows them. */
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
}

type Schemas = components["schemas"];
type Schema<Name extends string> = Name extends keyof Schemas ? Schemas[Name] : never;

/** One game's generated types, by the prefix of their names in the schema: `TypesOf<"Ice">`. */
export interface TypesOf<Prefix extends string> {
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
}

export interface Player {
  seat: number;
  /** What to call the player. Never empty, and not unique. */
  name: string;
  colour?: string | null;
  picture?: string | null;
  bot?: string | null;
  remote?: boolean;
}

/** One moment of a game. On the screen it may lag behind the table, while steps are played. */
export interface Scene<G extends GameTypes = GameTypes> {
  position: G["position"];
  legal: readonly G["event"][];
  turn: number | null;
  awaits: string | null;
  scores: readonly number[];
  over: boolean;
  /** Empty until the game is over, and after a game together that was lost. */
  winners: readonly number[];
  ending: G["ending"] | null;
  /** In a tutorial, what the learner should be told now. */
  lesson: G["lesson"] | null;
  /** The current round, from 1. */
  round: number;
  /** The number of the last round, once there is one. */
  last_round: number | null;
  players: readonly Player[];
  rules: G["rules"];
  /** The keys of the set-up switches that are on. */
  switches: readonly string[];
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
