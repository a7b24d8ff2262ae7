/** How a player looks and what they are called. The slugs are stored with each room. */

import { t } from "../../base/messages";
import { ANIMALS, BOTS } from "./faces";

/** Ink has a contrast above 4.5:1 on `main` and `light`, and white on `dark`. */
export const COLOURS = {
  red: { main: "#f7836e", dark: "#b5402d", light: "#fdd9d0" },
  blue: { main: "#62b4ee", dark: "#1f69a3", light: "#d3ebfc" },
  yellow: { main: "#ffc94a", dark: "#8f6400", light: "#ffefc2" },
  green: { main: "#7fc462", dark: "#38762f", light: "#dcf0cd" },
  purple: { main: "#b79be8", dark: "#6c49ae", light: "#e8defa" },
  pink: { main: "#f8a2cb", dark: "#b03a73", light: "#fde0ee" },
};

export type Colour = keyof typeof COLOURS;
export type Animal = keyof typeof ANIMALS;
export type Picture = Animal | keyof typeof BOTS;

export const COLOUR_NAMES = Object.keys(COLOURS) as Colour[];
export const ANIMAL_NAMES = Object.keys(ANIMALS) as Animal[];

/** A player as the server keeps one. A room made by another program may have names alone. */
export interface Someone {
  name?: string | null;
  colour?: string | null;
  picture?: string | null;
  bot?: string | null;
}

export interface Look {
  colour: Colour;
  picture: Picture;
}

function known<Slug extends string>(slugs: Slug[], slug: unknown, seat: number): Slug {
  return slugs.find((one) => one === slug) ?? (slugs[seat % slugs.length] as Slug);
}

const isLevel = (bot: string): bot is keyof typeof BOTS => Object.keys(BOTS).includes(bot);

/** What the player chose, or else what goes with the seat. A bot has its level's face. */
export function lookOf({ colour, picture, bot }: Someone, seat: number): Look {
  return {
    colour: known(COLOUR_NAMES, colour, seat),
    picture: bot ? (isLevel(bot) ? bot : "clever") : known(ANIMAL_NAMES, picture, seat),
  };
}

/** The shades of the player's colour, in CSS. */
export const playerColour = (player: Someone, seat: number) => COLOURS[lookOf(player, seat).colour];

/** For each typed name that has been given out, the message that an online voice says instead. */
const typedNames = new Map<string, string>();

/**
 * A name that cannot reorder the sentence around it. Unicode's controls of direction are dropped,
 * and a name with any letter from Hebrew onwards, which may run from right to left, is isolated.
 */
function isolated(name: string): string {
  const plain = name.replace(/\p{Bidi_Control}/gu, "");
  return /[\u0590-\u{10ffff}]/u.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** Text that somebody has typed, made fit to be shown and spoken. */
export function typedName(name: string, messageInstead: string): string {
  const typed = isolated(name);
  if (typed) typedNames.set(typed, messageInstead);
  return typed;
}

/** The player's own name, or else that of their animal or bot. All text gets names from here. */
export function playerName(player: Someone, seat: number): string {
  const { picture } = lookOf(player, seat);
  const typed = typedName(player.name ?? "", `picture-${picture}`);
  if (typed) return typed;
  return player.bot && !isLevel(player.bot) ? player.bot : t(`picture-${picture}`);
}

/** Drop a name that is being typed over. "The", on the way to "Theo", is also an ordinary word. */
export function forgetTypedName(name: string): void {
  typedNames.delete(isolated(name));
}

/** A text with the animal in place of each typed name: "Fox, tap the dice!" */
export function withoutTypedNames(text: string): string {
  const names = [...typedNames.keys()].filter((name) => text.includes(name));
  if (!names.length) return text;
  const longestFirst = names.sort((a, b) => b.length - a.length);
  const anyName = longestFirst.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
  const wholeName = new RegExp(`(^|\\P{L})(${anyName})(?!\\p{L})`, "gu");
  return text.replace(wholeName, (_, before, name) => before + t(typedNames.get(name) ?? ""));
}
