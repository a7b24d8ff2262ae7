import { beforeEach, expect, test, vi } from "vitest";
import { gameWith } from "../../parts/samples.testing";
import { chooseWay, chosenWay, houseRules } from "../../parts/ways";
import * as draft from "./draft";

vi.mock("../../base/messages", () => ({}));

const classic = { fish: 15, rounds: 0 };
const quick = { fish: 8, rounds: 5 };
const game = gameWith({ classic, quick });

beforeEach(() => {
  draft.forgetHouseRules(game);
  houseRules.set("ice", { fish: 3 });
  chooseWay(game, "classic");
});

test("the form opens on the house rules, with today's keys", () => {
  expect(draft.draftRules(game)).toEqual({ fish: 3, rounds: 0 });
  expect(draft.hasChanges(game)).toBe(false);
});

test("house rules that are edited are replaced without a question", () => {
  draft.editDraft(game, { rounds: 2 });
  expect([draft.hasChanges(game), draft.replacesOthers(game)]).toEqual([true, false]);
  draft.keepDraft(game, draft.draftRules(game));
  expect([houseRules.of("ice"), chosenWay(game)]).toEqual([{ fish: 3, rounds: 2 }, "house-rules"]);
});

test("rules made from something else ask before they replace them", () => {
  draft.restartDraft(game, quick, "quick");
  draft.editDraft(game, { rounds: 2 });
  expect(draft.replacesOthers(game)).toBe(true);
});

test("playing an unchanged preset leaves the house rules alone", () => {
  draft.restartDraft(game, quick, "quick");
  expect(draft.replacesOthers(game)).toBe(false);
  draft.keepDraft(game, quick);
  expect([houseRules.of("ice"), chosenWay(game)]).toEqual([{ fish: 3 }, "quick"]);
});
