import { beforeEach, expect, test, vi } from "vitest";
import { sendHouseholdEdits } from "../../client/api";
import { ApiError } from "../../client/errors";
import { ruleSets } from "../../client/household";
import { gameWith, withAgreeableTable } from "../../parts/samples.testing";
import { chooseWay, chosenRules, chosenWay, queryFor, shownWays } from "../../parts/ways";
import { takeRules } from "./ruleLinks";

vi.mock("../../base/messages", () => ({ t: (id: string) => id }));
vi.mock("../../client/api", () => ({ getHousehold: vi.fn(), sendHouseholdEdits: vi.fn() }));

const classic = { fish: 15, rounds: 0, dice: ["any 1"] };
const quick = { ...classic, fish: 8, rounds: 5 };
const game = gameWith({ classic, quick });
const names = () => ruleSets.value.map(({ name }) => name);

withAgreeableTable();
beforeEach(() => chooseWay(game, "classic"));

test("a link names the nearest preset, and only what differs from it", () => {
  expect(queryFor(game, quick)).toBe("preset=quick");
  expect(queryFor(game, { ...quick, dice: ["a+b & c"] })).toBe(
    "preset=quick&rules=%7B%22dice%22%3A%5B%22a%2Bb%20%26%20c%22%5D%7D",
  );
});

test("a link's rules are chosen before the table has answered", async () => {
  const rules = { ...quick, dice: ["a+b"] };
  const taken = takeRules(game, `name=Class+2&${queryFor(game, rules)}`);
  expect([chosenRules(game), names()]).toEqual([rules, ["Class 2"]]);
  await taken;
  expect(chosenRules(game)).toEqual(rules);
});

test("a second link is kept beside the first, and the same link is kept once", async () => {
  for (const fish of [1, 2, 1]) await takeRules(game, `rules={"fish":${fish}}`);
  expect(names()).toEqual(["setup-link-rules", "setup-link-rules 2"]);
  expect(chosenRules(game).fish).toBe(1);
});

test("refused rules are not kept, and the earlier choice returns", async () => {
  chooseWay(game, "quick");
  vi.mocked(sendHouseholdEdits).mockRejectedValue(new ApiError("unreadable"));
  await expect(takeRules(game, 'preset=constructor&rules={"fish":0}')).rejects.toThrow();
  expect([chosenWay(game), names()]).toEqual(["quick", []]);
});

test.each([
  "rules=%7B%22fi",
  "rules=[1]",
  "rules=",
  "rules=%E0%A4",
  "preset=quick&rul",
  "preset=quick&rules",
  "preset=quick&",
  "name=Our+ru",
  "pre",
])("%s is called broken", (query) =>
  expect(takeRules(game, query)).rejects.toMatchObject({ code: "broken-link" }),
);

test("a first game has the rules for the youngest, unless a teacher's link names others", async () => {
  const unplayed = { ...game, name: "pond", tutorial_leads_to: "quick" };
  expect(chosenWay(unplayed)).toBe("quick");
  await takeRules(unplayed, "preset=classic");
  expect(chosenWay(unplayed)).toBe("classic");
});

test("a query about something else chooses nothing", async () => {
  chooseWay(game, "quick");
  await takeRules(game, "utm_source=mail");
  expect([chosenWay(game), names()]).toEqual(["quick", []]);
});

test("of many presets, set-up shows the chosen one, the featured ones, and the own rules", async () => {
  await takeRules(game, 'rules={"fish":1}');
  const all = ["classic", "a", "b", "c", "d", "e", "f", "quick", "together"];
  const presets = Object.fromEntries(all.map((name) => [name, classic]));
  const many = { ...game, presets, featured_presets: ["classic", "quick", "together"] };
  expect(shownWays(many, "f").join(" ")).toBe(
    `classic a b f quick together ${ruleSets.value[0]?.id}`,
  );
});
