import { beforeEach, expect, test } from "vitest";
import { Scan, type Stop } from "./scan";

const group = (item: string, ...members: Stop<string>[]) => ({ item, members });
const STOPS = [
  group("floe", { item: "a1" }, group("row", { item: "b1" }, { item: "b2" })),
  { item: "end" },
];

let scan: Scan<string>;
beforeEach(() => {
  scan = new Scan();
});

/** Press the switches in turn, and give what the scan rested on or picked after each press. */
function press(...switches: ("step" | "pick")[]) {
  return switches.map((pressed) => {
    const picked = scan[pressed](STOPS);
    const { item, back } = scan.current(STOPS) ?? {};
    return picked ? `picked ${picked}` : back ? `out of ${item}` : item;
  });
}

test("it begins on the first stop and goes round", () => {
  expect(scan.current(STOPS)?.item).toBe("floe");
  expect(press("step", "step", "step", "pick")).toEqual(["end", "floe", "end", "picked end"]);
});

test("a group is entered, to any depth", () => {
  const rests = press("pick", "step", "pick", "step", "pick");
  expect(rests).toEqual(["a1", "row", "b1", "b2", "picked b2"]);
});

test("every group has a way back, which leads to that group", () => {
  press("pick", "step", "pick", "step");
  expect(press("step", "pick")).toEqual(["out of row", "row"]);
  expect(press("step", "pick")).toEqual(["out of floe", "floe"]);
});

test("it keeps its place while other stops come, and starts again when its own goes", () => {
  press("step");
  expect(scan.current([{ item: "undo" }, ...STOPS])?.item).toBe("end");
  expect(scan.current([{ item: "dice" }, { item: "hint" }])?.item).toBe("dice");
});

test("with nothing on offer, a press does nothing", () => {
  scan.step([]);
  expect([scan.current([]), scan.pick([])]).toEqual([undefined, undefined]);
});
