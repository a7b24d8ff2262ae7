import { beforeEach, expect, test, vi } from "vitest";
import { remember } from "../base/storage";
import { checkHousehold, redeemPairing } from "./api";
import { ApiError } from "./errors";
import { followHouseholdLink, linkOutcome } from "./householdLink";
import { households } from "./keys";

vi.mock("#transport", () => ({ transport: {} }));
vi.mock("./api", () => ({ checkHousehold: vi.fn(), redeemPairing: vi.fn() }));
vi.mock("../base/routes", () => ({ redirect() {} }));

const EARLIER = "e".repeat(32);
const BRING = { key: EARLIER, games: 2 };

beforeEach(() => {
  remember("households", [EARLIER]);
  linkOutcome.value = null;
});

/** The current key and the link's outcome, at a table that knows these keys. */
async function follow(hash: string, known: string[]) {
  vi.mocked(checkHousehold).mockImplementation(async (key) =>
    known.includes(key)
      ? { known: true, games: 2, contents: 0 }
      : { known: false, games: 0, contents: 0 },
  );
  await followHouseholdLink(hash);
  return [households()[0], linkOutcome.value];
}

test("a mistyped link of `splashbox play` is called broken, and is offered no games", async () => {
  const key = "t".repeat(22);
  expect(await follow(`#household=${key}`, [EARLIER])).toEqual([key, "broken"]);
});

test("a key that is cut off leaves the household as it was", async () => {
  expect(await follow(`#household=${"c".repeat(25)}`, [EARLIER])).toEqual([EARLIER, "broken"]);
});

test.each([
  ["that the table knows", "k".repeat(22), true],
  ["of an odd length that the table knows", "o".repeat(25), true],
  ["of a page that has no games yet", "p".repeat(32), false],
])("a key %s is taken, and the earlier games are offered to it", async (_, key, known) => {
  expect(await follow(`#household=${key}`, known ? [EARLIER, key] : [EARLIER])).toEqual([
    key,
    BRING,
  ]);
});

test("a code brings its key, and the earlier games are offered to it", async () => {
  const key = "k".repeat(22);
  vi.mocked(redeemPairing).mockResolvedValue({ key });
  expect(await follow("#pair=fresh", [EARLIER])).toEqual([key, BRING]);
});

test("an expired code is named, also on a tablet that has a household of its own", async () => {
  vi.mocked(redeemPairing).mockRejectedValue(new ApiError("wrong-code"));
  expect(await follow("#pair=old", [])).toEqual([EARLIER, "expired"]);
  expect(await follow("#pair=old", [EARLIER])).toEqual([EARLIER, "expired"]);
});

test("a tablet that has stars and no games is offered to bring them", async () => {
  vi.mocked(redeemPairing).mockResolvedValue({ key: "k".repeat(22) });
  vi.mocked(checkHousehold).mockResolvedValue({ known: true, games: 0, contents: 1 });
  await followHouseholdLink("#pair=fresh");
  expect(linkOutcome.value).toEqual({ key: EARLIER, games: 0 });
});
