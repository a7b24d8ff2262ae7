import { expect, test, vi } from "vitest";
import { sendHouseholdEdits } from "../client/api";
import { ApiError } from "../client/errors";
import {
  householdSaved,
  type Person,
  people,
  personFailure,
  savePerson,
} from "../client/household";
import { freshLook, inTurnOrder, letStart, robot, seats, setPlaces } from "./lineUp";
import { tableHolds, withAgreeableTable } from "./samples.testing";

vi.mock("../base/messages", () => ({ t: (id: string) => id }));
vi.mock("../client/api", () => ({ getHousehold: vi.fn(), sendHouseholdEdits: vi.fn() }));

withAgreeableTable();

const person = (id: string, colour: string) => ({ id, name: id, colour, help: {} }) as Person;
const [ada, bo, cy] = [person("ada", "red"), person("bo", "blue"), person("cy", "red")] as const;
const ids = (all: readonly { id: string }[]) => all.map(({ id }) => id);

test("a change shows at once, and is undone if the table refuses it", async () => {
  await tableHolds({ people: [ada] });
  vi.mocked(sendHouseholdEdits).mockRejectedValue(new ApiError("name-too-long"));
  savePerson("ada", { name: "Adelheid" });
  expect(people.value[0]?.name).toBe("Adelheid");
  await householdSaved();
  expect(people.value[0]?.name).toBe("ada");
  expect(personFailure.value).toMatchObject({ code: "name-too-long" });
});

test("the line-up drops whoever was removed, and follows whoever was merged", async () => {
  setPlaces([{ id: "gone" }, { id: "twin" }, { id: "bo" }, { id: "ada" }]);
  await tableHolds({ people: [ada, bo], became: { twin: "ada" } });
  expect(ids(seats.value)).toEqual(["ada", "bo"]);
});

test("everybody gets a colour of their own, and a child keeps hers from a robot", async () => {
  await tableHolds({ people: [ada, bo, cy] });
  setPlaces([robot("easy"), { id: "ada" }, { id: "cy" }, { id: "bo" }]);
  expect(seats.value.map(({ colour }) => colour)).toEqual(["yellow", "red", "green", "blue"]);
});

test("whoever starts is followed by the others in the order shown", async () => {
  await tableHolds({ people: [ada, bo, cy] });
  setPlaces([{ id: "ada" }, { id: "bo" }, { id: "cy" }]);
  letStart("bo");
  expect(ids(inTurnOrder(seats.value))).toEqual(["bo", "cy", "ada"]);
});

test("a class of thirty gets thirty different faces", () => {
  const looks: ReturnType<typeof freshLook>[] = [];
  while (looks.length < 30) looks.push(freshLook(looks));
  expect(new Set(looks.map((look) => JSON.stringify(look))).size).toBe(30);
});
