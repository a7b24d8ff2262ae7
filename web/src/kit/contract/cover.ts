/** What the home screen and set-up need of a game. It is part of the first download, so it is light. */
import { type ComponentType, h } from "preact";
import type { Game } from "../game";
import type { GameTypes } from "./scene";

/** Edits a house rule that is a list of strings. */
export type RuleEditor = ComponentType<{
  value: readonly string[];
  onChange(value: string[]): void;
}>;

/** The default export of a game's `cover.tsx`. Its messages are `NAME-title` and `NAME-who-starts`. */
export interface Cover<G extends GameTypes = GameTypes> {
  name: string;
  /** The lid of the box, 4:3. */
  Box: ComponentType;
  /** A square picture of a preset. */
  Preset: ComponentType<{ preset: string }>;
  /** A square picture of the question who starts. */
  WhoStarts: ComponentType;
  /** A square picture of one unit of help for a player: a fish, an umbrella. */
  Help: ComponentType;
  /** Choices at set-up that change the handling, not the rules. Message: `NAME-switch-KEY`. */
  switches?: readonly { key: string; Picture: ComponentType }[];
  /** Editors by house-rule key, in place of a plain list of strings. */
  editors?(): Promise<Partial<Record<keyof G["rules"], RuleEditor>>>;
  /** The rules to read. Their messages belong in `messages/later/`. */
  rulesPage(): Promise<ComponentType<{ rules?: G["rules"] }>>;
  load(): Promise<Game>;
}

type Definition<G extends GameTypes> = Omit<Cover<G>, "Preset"> & {
  presets: Record<G["preset"], ComponentType>;
};

/** Checks a cover against its game's types, so that every preset has a picture, and erases them. */
export function defineCover<G extends GameTypes>({ presets, ...cover }: Definition<G>): Cover {
  const pictures: Partial<Record<string, ComponentType>> = presets;
  const Preset = ({ preset }: { preset: string }) => h(pictures[preset] ?? cover.WhoStarts, {});
  return { ...cover, Preset } as unknown as Cover;
}
