import { expect, test, vi } from "vitest";
import type { Person } from "../../client/household";
import { deviceId } from "../../client/keys";
import { letStart, robot, setPlaces } from "../../parts/lineUp";
import { gameWith, tableHolds, withAgreeableTable } from "../../parts/samples.testing";
import { newRoom } from "./newRoom";

vi.mock("../../base/messages", () => ({ t: (id: string) => id }));
vi.mock("../../client/api", () => ({ getHousehold: vi.fn(), sendHouseholdEdits: vi.fn() }));

withAgreeableTable();

const game = gameWith({ classic: { head_start: [] } });
const people = [
  { id: "ada", help: {} },
  { id: "bo", help: { ice: 3, pond: 1 } },
] as Person[];
const sent = (key: "help" | "id" | "device", entry = game) =>
  newRoom(entry).players?.map((it) => it[key]);

test("help is a child's wherever she sits", async () => {
  await tableHolds({ people });
  setPlaces([{ id: "ada" }, robot("easy"), { id: "bo" }]);
  expect(sent("help")).toEqual([0, 0, 3]);
  letStart("bo");
  expect(sent("help")).toEqual([3, 0, 0]);
});

test("a file's help by seat goes neither to a robot nor to a child who has her own", async () => {
  await tableHolds({ people });
  setPlaces([robot("easy"), { id: "bo" }, { id: "ada" }]);
  expect(sent("help", gameWith({ classic: { head_start: [5, 6, 7] } }))).toEqual([0, 3, 7]);
});

test("a visitor has no id, and seats are claimed only in a game on several devices", async () => {
  await tableHolds({ people });
  const visitor = { id: "v", visitor: { name: "", colour: null, picture: null, help: {} } };
  setPlaces([{ id: "ada" }, visitor]);
  expect([sent("id"), sent("device")]).toEqual([
    ["ada", undefined],
    [undefined, undefined],
  ]);
  setPlaces([{ id: "ada" }, { id: "bo", remote: true }]);
  expect(sent("device")).toEqual([deviceId(), undefined]);
});
