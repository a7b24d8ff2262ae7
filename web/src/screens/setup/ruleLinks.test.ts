import { beforeEach, expect, test, vi } from "vitest";
import { clearQuery } from "../../base/routes";
import { checkRules } from "../../client/api";
import { ApiError } from "../../client/errors";
import { gameWith } from "../../parts/samples.testing";
import {
  chooseFirstPreset,
  chooseWay,
  chosenRules,
  chosenWay,
  houseRules,
  LINK_RULES,
  linkRules,
  queryFor,
  shownWays,
} from "../../parts/ways";
import { followLink, takeRules } from "./ruleLinks";

vi.mock("../../base/messages", () => ({}));
vi.mock("../../base/routes", () => ({ clearQuery: vi.fn() }));
vi.mock("../../client/api", () => ({ checkRules: vi.fn() }));

const classic = { fish: 15, rounds: 0, dice: ["any 1"] };
const quick = { ...classic, fish: 8, rounds: 5 };
const game = gameWith({ classic, quick });

/** Makes the table's answer wait until the test gives it. */
function slowTable() {
  const answer = { accept: (_: object) => {}, refuse: (_: Error) => {} };
  vi.mocked(checkRules).mockReturnValue(
    new Promise((resolve, refuse) =>
      Object.assign(answer, { accept: (rules: object) => resolve({ rules } as never), refuse }),
    ),
  );
  return answer;
}

beforeEach(() => {
  vi.mocked(clearQuery).mockClear();
  linkRules.set("ice", undefined);
  houseRules.set("ice", { fish: 3 });
  chooseWay(game, "classic");
});

test("a link names the nearest preset, and only what differs from it", () => {
  expect(queryFor(game, quick)).toBe("preset=quick");
  expect(queryFor(game, { ...quick, dice: ["a+b & c"] })).toBe(
    "preset=quick&rules=%7B%22dice%22%3A%5B%22a%2Bb%20%26%20c%22%5D%7D",
  );
});

test("a link's rules are chosen at once, stored once checked, and spare the house rules", async () => {
  const table = slowTable();
  const rules = { ...quick, dice: ["a+b"] };
  const taken = takeRules(game, queryFor(game, rules));
  expect([chosenRules(game), linkRules.of("ice")]).toEqual([rules, undefined]);
  table.accept(rules);
  expect(await taken).toBe(true);
  expect([chosenWay(game), linkRules.of("ice")]).toEqual([LINK_RULES, rules]);
  expect(houseRules.of("ice")).toEqual({ fish: 3 });
});

test("a choice made while the link is checked stands", async () => {
  const table = slowTable();
  const taken = takeRules(game, "rules={}");
  chooseWay(game, "quick");
  table.accept(classic);
  await taken;
  expect(chosenWay(game)).toBe("quick");
});

test("refused rules leave the earlier choice and the earlier link", async () => {
  linkRules.set("ice", quick);
  const table = slowTable();
  const taken = takeRules(game, 'preset=constructor&rules={"fish":0}');
  table.refuse(new Error("no"));
  await expect(taken).rejects.toThrow("no");
  expect([chosenWay(game), linkRules.of("ice")]).toEqual(["classic", quick]);
});

test.each(["rules=%7B%22fi", "rules=[1]", "rules=", "rules=%E0%A4"])("%s is broken", (query) =>
  expect(takeRules(game, query)).rejects.toMatchObject({ code: "broken-link" }),
);

test("the address keeps a link's rules until the table has judged them", async () => {
  const table = slowTable();
  const followed = followLink(game, "rules={}");
  expect(clearQuery).not.toHaveBeenCalled();
  table.accept(classic);
  expect(await followed).toMatchObject({ status: "taken" });
  expect(clearQuery).toHaveBeenCalledWith("rules={}");
});

test.each([
  ["unreadable", "refused", 1],
  ["engine-stopped", "unanswered", 0],
])("after the error %s a link counts as %s", async (code, status, clearings) => {
  slowTable().refuse(new ApiError(code));
  expect(await followLink(game, "rules={}")).toMatchObject({ status, error: { code } });
  expect(clearQuery).toHaveBeenCalledTimes(clearings);
});

test("the tutorial leads to its own preset, unless a teacher's link has named one", async () => {
  const taught = { ...game, tutorial_leads_to: "classic" };
  chooseWay(taught, "quick");
  chooseFirstPreset(taught);
  expect(chosenWay(taught)).toBe("classic");
  await takeRules(taught, "preset=quick");
  chooseFirstPreset(taught);
  expect(chosenWay(taught)).toBe("quick");
});

test("a query about something else chooses nothing", async () => {
  expect(await takeRules(game, "utm_source=mail")).toBe(false);
});

test("of many presets, set-up shows the chosen one, the featured ones, and the own rules", () => {
  const names = ["classic", "a", "b", "c", "d", "e", "f", "quick", "together"];
  const presets = Object.fromEntries(names.map((name) => [name, classic]));
  const many = { ...game, presets, featured_presets: ["classic", "quick", "together"] };
  expect(shownWays(many, "f").join(" ")).toBe("classic a b f quick together house-rules");
});
