/** The players of the next game, and how they are changed. */

import { isBoolean, isCount, isObject, isText, stored } from "../base/storage";
import type { Catalogue, Shapes } from "../client/api";
import {
  ANIMAL_NAMES,
  type Animal,
  COLOUR_NAMES,
  type Colour,
  type Someone,
} from "../kit/art/looks";

/** The level that a seat gets when it becomes a bot's: one that a child can beat. */
export const FIRST_BOT = "easy";

export interface Seat {
  name: string;
  colour: Colour;
  /** A bot shows its level's face, and keeps this for when the seat is a person's again. */
  picture: Animal;
  bot: string | null;
  remote: boolean;
  /** The help that this player gets, by game, where it differs from what the rules give. */
  help?: Record<string, number>;
}

/** The wanted slug if it is known and free, or else the first that is free. */
function freeSlug<Slug>(all: Slug[], taken: Slug[], wanted: unknown): Slug {
  const free = all.filter((slug) => !taken.includes(slug));
  return (free.find((slug) => slug === wanted) ?? free[0]) as Slug;
}

/** These seats and one more, with a colour and a picture that none of them has. */
export function withNewSeat(seats: readonly Seat[], like: Someone = {}): Seat[] {
  const colours = seats.map((seat) => seat.colour);
  const pictures = seats.map((seat) => seat.picture);
  const seat = {
    name: like.name ?? "",
    colour: freeSlug(COLOUR_NAMES, colours, like.colour),
    picture: freeSlug(ANIMAL_NAMES, pictures, like.picture),
    bot: like.bot ?? null,
    remote: false,
  };
  return [...seats, seat];
}

/** Seats on this screen for the players of a room or a record. */
export const seatsLike = (people: readonly Someone[]) =>
  people.reduce<Seat[]>((seats, person) => withNewSeat(seats, person), []);

/** Change one seat. Whoever had its new colour or picture gets its old one. */
export function withChange(seats: readonly Seat[], changed: Seat, change: Partial<Seat>): Seat[] {
  return seats.map((seat) =>
    seat === changed
      ? { ...seat, ...change }
      : {
          ...seat,
          colour: seat.colour === change.colour ? changed.colour : seat.colour,
          picture: seat.picture === change.picture ? changed.picture : seat.picture,
        },
  );
}

/** The wanted seats, fitted to the limits and the bots that the catalogue lists. */
export function playable(wanted: readonly Seat[], catalogue: Catalogue): Seat[] {
  const { bots, longest_name, fewest_players, most_players } = catalogue;
  let seats = wanted.slice(0, most_players);
  while (seats.length < fewest_players) seats = withNewSeat(seats);
  return seats.map((seat) => ({
    ...seat,
    name: [...seat.name].slice(0, longest_name).join(""),
    bot: seat.bot && !bots.includes(seat.bot) ? FIRST_BOT : seat.bot,
  }));
}

/** The same order round the table, beginning with the one at `first`. */
export const startingWith = <T>(all: readonly T[], first: number) => [
  ...all.slice(first),
  ...all.slice(0, first),
];

export function asPlayer({ name, colour, picture, bot, remote }: Seat): Shapes["NewPlayer"] {
  return { name: name.trim(), colour, picture, bot, remote };
}

const isSeat = (seat: unknown) =>
  isObject(seat) &&
  isText(seat.name) &&
  COLOUR_NAMES.includes(seat.colour as Colour) &&
  ANIMAL_NAMES.includes(seat.picture as Animal) &&
  (seat.bot === null || isText(seat.bot)) &&
  isBoolean(seat.remote) &&
  (!seat.help || (isObject(seat.help) && Object.values(seat.help).every(isCount)));

export const isLineUp = (seats: unknown): seats is Seat[] =>
  Array.isArray(seats) && seats.every(isSeat);

/** The family's players. Empty until somebody has changed one. */
export const players = stored("players", [], isLineUp);
