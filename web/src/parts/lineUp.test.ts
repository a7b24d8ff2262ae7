import { expect, test, vi } from "vitest";
import type { Catalogue } from "../client/api";
import { isLineUp, playable, type Seat, seatsLike, withChange } from "./lineUp";

vi.mock("../base/messages", () => ({}));

const limits = { fewest_players: 2, most_players: 3, longest_name: 2 };
const catalogue = { bots: ["easy", "clever"], ...limits } as Catalogue;

const looks = (seats: Seat[]) => seats.map(({ colour, picture }) => `${colour} ${picture}`);

test("players keep the looks that they had, and no two look alike", () => {
  const people = [{ colour: "blue", picture: "penguin" }, { colour: "blue", picture: "yeti" }, {}];
  expect(looks(seatsLike(people))).toEqual(["blue penguin", "red fox", "yellow bear"]);
});

test("whoever had a colour that is taken gets the old one in exchange", () => {
  const seats = seatsLike([{}, {}]);
  const changed = withChange(seats, seats[0] as Seat, { colour: "blue" });
  expect(looks(changed)).toEqual(["blue fox", "red penguin"]);
});

test("a bot that is gone becomes an easy one, and a long name is cut between characters", () => {
  const seats = seatsLike([{ bot: "mine:Bot" }, { bot: "clever" }, { name: "🦊🦊🦊" }]);
  expect(playable(seats, catalogue)).toMatchObject([
    { bot: "easy" },
    { bot: "clever" },
    { name: "🦊🦊" },
  ]);
});

test("the table says how many can play", () => {
  expect(looks(playable([], catalogue))).toEqual(["red fox", "blue penguin"]);
  expect(playable(seatsLike([{}, {}, {}, {}]), catalogue)).toHaveLength(3);
});

test("stored players are believed only if all of them make sense", () => {
  const [fox, penguin] = seatsLike([{}, {}]);
  expect(isLineUp([fox, { ...penguin, help: { ice: 2 } }])).toBe(true);
  expect(isLineUp([fox, { ...penguin, help: { ice: "2" } }])).toBe(false);
});
