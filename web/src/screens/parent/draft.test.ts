import { beforeEach, expect, test, vi } from "vitest";
import { sendHouseholdEdits } from "../../client/api";
import { ApiError } from "../../client/errors";
import { ruleSets } from "../../client/household";
import { gameWith, withAgreeableTable } from "../../parts/samples.testing";
import * as draft from "./draft";

vi.mock("../../base/messages", () => ({ t: (id: string) => id }));
vi.mock("../../client/api", () => ({ getHousehold: vi.fn(), sendHouseholdEdits: vi.fn() }));

const game = gameWith({ classic: { fish: 15, rounds: 0 }, quick: { fish: 8, rounds: 5 } });
const kept = () => ruleSets.value.map(({ name, rules }) => [name, rules.fish, rules.rounds]);

withAgreeableTable();
beforeEach(() => draft.showWay(game, "quick"));

test("changes to a preset are saved as one new rule set, however fast they come", async () => {
  await Promise.all([draft.editShown(game, { fish: 3 }), draft.editShown(game, { rounds: 2 })]);
  expect(kept()).toEqual([["setup-house-rules", 3, 2]]);
  expect(draft.hasUnsavedChanges(game)).toBe(false);
});

test("changing another preset leaves the first set alone", async () => {
  await draft.editShown(game, { fish: 3 }, "Short");
  draft.showWay(game, "classic");
  await draft.editShown(game, { fish: 30 });
  expect(kept()).toEqual([
    ["Short", 3, 5],
    ["setup-house-rules", 30, 0],
  ]);
});

test("a refused change stays in the form, and the set keeps its last good rules", async () => {
  await draft.editShown(game, { fish: 3 });
  vi.mocked(sendHouseholdEdits).mockRejectedValueOnce(new ApiError("unreadable"));
  await expect(draft.editShown(game, { fish: "many" })).rejects.toThrow();
  expect([draft.shownRules(game).rules.fish, kept()]).toEqual([
    "many",
    [["setup-house-rules", 3, 5]],
  ]);
  await draft.editShown(game, { fish: 4 });
  expect(kept()).toEqual([["setup-house-rules", 4, 5]]);
});
