import { beforeEach, expect, test } from "vitest";
import { Touches } from "./touches";

let touches: Touches;
beforeEach(() => {
  touches = new Touches();
});

const contact = (id: number, at: number, x = 100, y = 100) => ({ id, at, x, y });

/** Whether a tap may act. */
function tap(at: number, x = 100, options = {}): boolean {
  touches.down(contact(9, at, x), options);
  return touches.up(contact(9, at + 80, x)) === "deliberate";
}

function drag(id: number, at: number, x: number): boolean {
  touches.move(contact(id, at, x));
  return touches.drags(contact(id, at, x));
}

test.each([50, 230, 550])("a second tap %i ms after the first does not act", (gap) => {
  expect([tap(0), tap(80 + gap, 140)]).toEqual([true, false]);
});

test("a quick tap elsewhere counts, and so does a later one at the same place", () => {
  expect([tap(0), tap(200, 300), tap(1000, 300)]).toEqual([true, true, true]);
});

test("drumming is one tap, also over a control that is disabled for a while", () => {
  const drummed = [0, 350, 700, 1050, 1400, 1750].map((at, nth) =>
    tap(at, 100, { inert: nth % 5 > 0 }),
  );
  expect(drummed).toEqual([true, false, false, false, false, false]);
  expect(tap(2600)).toBe(true);
});

test("a quick change of mind is still a tap, which may aim", () => {
  tap(0);
  touches.down(contact(1, 500, 137, 124));
  expect(touches.up(contact(1, 580, 137, 124))).toBe("hasty");
});

test("a parent can lengthen what counts as one tap, for a mouse too", () => {
  expect([0, 1200, 3000].map((at) => tap(at, 100, { extraMs: 800 }))).toEqual([true, false, true]);
  const clicks = [6000, 6700].map((at) => tap(at, 100, { extraMs: 800, mouse: true }));
  expect(clicks).toEqual([true, false]);
});

test("a key that repeats takes every tap", () => {
  expect([0, 200].map((at) => tap(at, 100, { repeats: true }))).toEqual([true, true]);
});

test("a new screen takes no finger at first, but a mouse", () => {
  touches.changeScreen(1000);
  expect([tap(1200), tap(1300, 100, { mouse: true }), tap(2100)]).toEqual([false, true, true]);
});

test("a press that began on the screen before is no tap", () => {
  touches.down(contact(1, 0));
  touches.changeScreen(100);
  expect(touches.up(contact(1, 900))).toBe(null);
});

test("a finger may wobble, but not slide away and back", () => {
  touches.down(contact(1, 0));
  expect(touches.up(contact(1, 100, 115))).toBe("deliberate");
  touches.down(contact(1, 2000));
  touches.move(contact(1, 2050, 160));
  expect(touches.up(contact(1, 2100))).toBe(null);
});

test("a finger that wanders on its button still taps", () => {
  touches.down(contact(1, 0));
  expect(touches.up(contact(1, 100, 160), { onButton: true })).toBe("deliberate");
});

test("a press that became a scroll is no tap", () => {
  touches.down(contact(1, 0));
  touches.cancel(1);
  expect(touches.up(contact(1, 100))).toBe(null);
});

test("a long press counts, unless it lay there before the move was awaited", () => {
  touches.down(contact(1, 0));
  expect(touches.up(contact(1, 6000))).toBe("deliberate");
  touches.down(contact(1, 10_000));
  touches.awaitMove(12_000);
  expect(touches.up(contact(1, 13_000))).toBe(null);
});

test("a thumb that lies there blocks no tap, and makes none as it lifts", () => {
  touches.down(contact(1, 0, 500));
  expect([tap(300), touches.up(contact(1, 600, 500))]).toEqual([true, null]);
});

test("a palm that brushes the background spoils neither a tap under way nor the next", () => {
  touches.down(contact(1, 0, 500));
  tap(50, 100, { inert: true });
  expect(touches.up(contact(1, 200, 500))).toBe("deliberate");
  tap(2000, 100, { inert: true });
  expect(tap(2200, 120)).toBe(true);
});

test("the finger that moves drags, though another came down first", () => {
  touches.down(contact(1, 0, 500));
  touches.down(contact(2, 100));
  expect([drag(1, 150, 505), drag(2, 200, 150)]).toEqual([false, true]);
});

test("a second finger neither takes over a drag nor taps during it", () => {
  touches.down(contact(1, 0));
  drag(1, 50, 150);
  touches.down(contact(2, 100, 500));
  expect([drag(2, 150, 550), tap(200, 700), drag(1, 300, 155)]).toEqual([false, false, true]);
});

test("a thumb that slid and then lies still gives way", () => {
  touches.down(contact(1, 0, 500));
  drag(1, 50, 550);
  touches.down(contact(2, 3000));
  expect([drag(2, 3050, 150), drag(1, 3060, 552)]).toEqual([true, false]);
});
