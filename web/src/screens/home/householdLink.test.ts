import { expect, test, vi } from "vitest";
import { checkHousehold } from "../../client/api";
import { adoptHousehold, households } from "../../client/keys";
import { doubtfulKey, replacedKey, takeHouseholdLink } from "./householdLink";

vi.mock("#transport", () => ({ transport: {} }));
vi.mock("../../client/api", () => ({ checkHousehold: vi.fn() }));
vi.mock("../../base/routes", () => ({ redirect() {} }));

const EARLIER = "e".repeat(32);

async function open(key: string, known: boolean) {
  adoptHousehold(EARLIER);
  doubtfulKey.value = null;
  vi.mocked(checkHousehold).mockResolvedValue({ known, games: 0 });
  vi.stubGlobal("location", { hash: `#household=${key}` });
  takeHouseholdLink();
  await new Promise((resolve) => setTimeout(resolve));
  return { current: households()[0], doubtful: doubtfulKey.value, replaced: replacedKey.value };
}

test("a mistyped link of `splashbox play` is named, and is offered no games", async () => {
  const key = "t".repeat(22);
  expect(await open(key, false)).toEqual({ current: key, doubtful: key, replaced: null });
});

test.each([
  ["that the table knows", "k".repeat(22), true],
  ["of a page that has no games yet", "p".repeat(32), false],
])("a link %s is taken without a doubt", async (_, key, known) => {
  expect(await open(key, known)).toEqual({ current: key, doubtful: null, replaced: EARLIER });
});
