import { expect, test, vi } from "vitest";
import type { GameEntry } from "../../client/api";
import { seatsLike } from "../../parts/lineUp";
import { helpOf, rulesWithHelp, withHelp } from "./help";

vi.mock("../../base/messages", () => ({}));

const ice = { name: "ice", help_rule: "head_start" } as GameEntry;
const pond = { name: "pond", help_rule: "umbrellas" } as GameEntry;
const classic = { head_start: [] };
const three = seatsLike([{}, {}, {}]);

test("help moves with its player, whoever starts", () => {
  const seats = withHelp(ice, classic, three, [0, 4, 1]);
  expect([0, 1, 2].map((first) => rulesWithHelp(ice, classic, seats, first).head_start)).toEqual([
    [0, 4, 1],
    [4, 1, 0],
    [1, 0, 4],
  ]);
});

test("the rules' own counts move too, but for one past the last seat", () => {
  const rules = { head_start: [2, 0, 0, 5] };
  expect(rulesWithHelp(ice, rules, three, 1).head_start).toEqual([0, 0, 2, 5]);
});

test("without help the rules stay exactly as they are", () => {
  expect(rulesWithHelp(ice, classic, three, 2)).toEqual(classic);
});

test("a card can take away the help that the rules give", () => {
  const rules = { head_start: [2] };
  const seats = withHelp(ice, rules, three, [0, 0, 0]);
  expect(helpOf(ice, rules, seats)).toEqual([0, 0, 0]);
});

test("help that is taken back leaves later rules their say", () => {
  const seats = withHelp(ice, classic, withHelp(ice, classic, three, [1, 0, 0]), [0, 0, 0]);
  expect(helpOf(ice, { head_start: [3] }, seats)).toEqual([3, 0, 0]);
});

test("each game has its own help, and it stays when another player leaves", () => {
  const seats = withHelp(ice, classic, three, [0, 4, 0]).slice(1);
  expect(helpOf(ice, classic, seats)).toEqual([4, 0]);
  expect(helpOf(pond, { umbrellas: [] }, seats)).toEqual([0, 0]);
});
