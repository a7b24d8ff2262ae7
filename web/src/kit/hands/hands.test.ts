import { expect, test, vi } from "vitest";
import { isSimulated } from "./hands";

const CHROMIUM = "Mozilla/5.0 Chrome/140.0 Safari/537.36";
const SAFARI = "Mozilla/5.0 Version/17.0 Safari/605.1.15";

test.each([
  ["Chromium's mouse", CHROMIUM, { pointerType: "mouse", pressure: 0.5, width: 1 }, false],
  ["a finger of no size on Android", CHROMIUM, { pointerType: "touch", width: 0 }, false],
  ["Safari's mouse", SAFARI, { pointerType: "mouse", pressure: 0, width: 1 }, false],
  ["TalkBack", CHROMIUM, { pointerType: "mouse", pressure: 0, width: 1 }, true],
  ["VoiceOver", SAFARI, { pointerType: "touch", pressure: 0, width: 0 }, true],
])("a press by %s is told from a screen reader's", (_, userAgent, press, simulated) => {
  vi.stubGlobal("navigator", { userAgent });
  vi.stubGlobal("getComputedStyle", () => ({ pointerEvents: "auto" }));
  const button = { matches: () => true } as unknown as Element;
  expect(isSimulated(button, press as PointerEvent)).toBe(simulated);
});
