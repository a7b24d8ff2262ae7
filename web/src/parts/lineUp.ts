/** Who plays the next game on this device: people of the household, visitors and robots. */

import { computed } from "@preact/signals";
import { isObject, isText, stored } from "../base/storage";
import { currentId, people, personOf } from "../client/household";
import { ANIMAL_NAMES, COLOUR_NAMES, lookOf, type Someone } from "../kit/art/looks";

/** What a person of the household and a visitor both have. */
export interface Traits {
  name: string;
  colour: string | null;
  picture: string | null;
  /** Her count of help, by game. */
  help: Record<string, number>;
}

/** A place in the line-up. Without `bot` or `visitor`, its id is a person's. */
export interface Place {
  id: string;
  bot?: string;
  /** A visitor is known only to this device, and only until she is taken out. */
  visitor?: Traits;
  /** Whether she plays on another device. */
  remote?: boolean;
  starts?: boolean;
}

export type Seat = Place & Traits;

/** The two faces that an empty household starts with. */
export const FIRST_PLAYERS = [
  { name: "", picture: "fox", colour: "red" },
  { name: "", picture: "penguin", colour: "blue" },
];

const NO_TRAITS: Traits = { name: "", colour: null, picture: null, help: {} };

const isPlace = (place: unknown) =>
  isObject(place) &&
  isText(place.id) &&
  (!place.visitor || (isObject(place.visitor) && isObject(place.visitor.help)));
const isLineUp = (places: unknown): places is Place[] | null =>
  Array.isArray(places) && places.every(isPlace);

/** Null until somebody has chosen. */
const chosen = stored<Place[] | null>("line-up", null, isLineUp);

export const robot = (level: string): Place => ({ id: level, bot: level });

/** The chosen places, or at first the first two people. Whoever was removed since is left out. */
export const places = computed((): Place[] => {
  const wanted = chosen.value ?? people.value.slice(0, 2).map(({ id }): Place => ({ id }));
  return wanted
    .map((place) => ({ ...place, id: currentId(place.id) }))
    .filter((place) => place.bot || place.visitor || personOf(place.id))
    .filter((place, index, all) => all.findIndex(({ id }) => id === place.id) === index);
});

export function setPlaces(changed: Place[]): void {
  chosen.value = changed;
}

export function changePlace(id: string, change: Partial<Place>): void {
  setPlaces(places.value.map((place) => (place.id === id ? { ...place, ...change } : place)));
}

export function letStart(id: string): void {
  setPlaces(places.value.map((place) => ({ ...place, starts: place.id === id })));
}

/** The line-up with everybody's traits. Of two who like one colour, the later gets a free one. */
export const seats = computed((): Seat[] => {
  const all = places.value.map((place) => {
    const { name, colour, picture, help } = place.visitor ?? personOf(place.id) ?? NO_TRAITS;
    return { ...place, name, colour, picture, help };
  });
  const free = COLOUR_NAMES.filter((colour) => !all.some((seat) => seat.colour === colour));
  const first = Math.max(
    0,
    all.findIndex((seat) => seat.starts),
  );
  return all.map((seat, index) => {
    const keeps = seat.colour && all.findIndex(({ colour }) => colour === seat.colour) === index;
    const colour = keeps ? seat.colour : (free.shift() ?? null);
    return { ...seat, colour, starts: index === first };
  });
});

/** The same order round the table, beginning with whoever starts. */
export function inTurnOrder(all: readonly Seat[]): Seat[] {
  const first = all.findIndex((seat) => seat.starts);
  return [...all.slice(first), ...all.slice(0, first)];
}

/** The rarest picture among these, in the rarest colour that makes a pair which none of them has. */
export function freshLook(others: readonly Someone[]): { picture: string; colour: string } {
  const rarest = (key: "picture" | "colour", slugs: string[]) => {
    const times = (slug: string) => others.filter((other) => other[key] === slug).length;
    return slugs.reduce((best, slug) => (times(slug) < times(best) ? slug : best));
  };
  const picture = rarest("picture", ANIMAL_NAMES);
  const alike = others.filter((other) => other.picture === picture);
  const unused = COLOUR_NAMES.filter((colour) => !alike.some((other) => other.colour === colour));
  return { picture, colour: rarest("colour", unused.length ? unused : COLOUR_NAMES) };
}

/** The second figure in a child's puzzles, which looks unlike her. */
export const friendsOf = (child: Someone) => [freshLook([lookOf(child, 0)])];
