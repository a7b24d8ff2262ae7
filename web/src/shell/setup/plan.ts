/** What set-up remembers from one game to the next. */
import { ANIMAL_NAMES, type Animal, COLOUR_NAMES, type Colour } from "../art/looks";
import type { Rules } from "../game";
import { type Check, isBoolean, isText, stored } from "../storage";

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 4;

export interface Seat {
  name: string;
  colour: Colour;
  /** A bot shows its level's face, and keeps this for when the seat is a person's again. */
  picture: Animal;
  bot: string | null;
  remote: boolean;
}

/** These seats and one more, with a colour and a picture that none of them has. */
export function withNewSeat(seats: readonly Seat[], name = ""): Seat[] {
  const colour = COLOUR_NAMES.find((one) => seats.every((seat) => seat.colour !== one)) ?? "red";
  const picture = ANIMAL_NAMES.find((one) => seats.every((seat) => seat.picture !== one)) ?? "fox";
  return [...seats, { name, colour, picture, bot: null, remote: false }];
}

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

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every(isText);

const isSeat = (seat: unknown) =>
  isObject(seat) &&
  isText(seat.name) &&
  COLOUR_NAMES.includes(seat.colour as Colour) &&
  ANIMAL_NAMES.includes(seat.picture as Animal) &&
  (seat.bot === null || isText(seat.bot)) &&
  isBoolean(seat.remote);

const isSeats = (seats: unknown): seats is Seat[] =>
  Array.isArray(seats) &&
  seats.length >= FEWEST_SEATS &&
  seats.length <= MOST_SEATS &&
  seats.every(isSeat);

/** A stored entry that holds one value for each game, by its name. */
function byGame<T>(name: string, check: Check<T>) {
  const isValid = (all: unknown): all is Record<string, T> =>
    isObject(all) && Object.values(all).every(check);
  const all = stored(name, {}, isValid);
  return {
    of: (game: string): T | undefined => all.value[game],
    set(game: string, value: T | undefined) {
      const { [game]: _, ...others } = all.value;
      all.value = value === undefined ? others : { ...others, [game]: value };
    },
  };
}

export const players = stored("players", withNewSeat(withNewSeat([])), isSeats);

/** The name of a preset, or `HOUSE_RULES`. */
export const lastPreset = byGame("preset", isText);
export const HOUSE_RULES = "house-rules";
export const houseRules = byGame<Rules>("house-rules", isObject);
export const switchesOn = byGame("switches-on", isTexts);
/** Whether the game's tutorial has been offered on this device. */
export const met = byGame("met", isBoolean);
