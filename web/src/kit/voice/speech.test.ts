import { expect, test, vi } from "vitest";

vi.mock("../../base/messages", () => ({ language: { peek: () => "en" } }));
vi.mock("../sound/gestures", () => ({ onGesture() {} }));
vi.mock("../../base/settings", async () => {
  const { signal } = await import("@preact/signals");
  return { settings: { muted: signal(false), voice: signal(true), brisk: signal(false) } };
});

const synthesis = { speaking: true, getVoices: () => [], resume() {}, speak() {}, cancel: vi.fn() };
class Utterance {
  constructor(readonly text: string) {}
}
vi.stubGlobal("window", { speechSynthesis: synthesis });
vi.stubGlobal("document", { hidden: false });
vi.stubGlobal("navigator", { languages: ["en"], platform: "" });
vi.stubGlobal("SpeechSynthesisUtterance", Utterance);
const { say, withdraw } = await import("./speech");

test("a notice that goes stops its own words, and not the line after them", () => {
  say("Reconnecting");
  say("Tap the dice");
  synthesis.cancel.mockClear();
  withdraw("Reconnecting");
  expect(synthesis.cancel).not.toHaveBeenCalled();
  withdraw("Tap the dice");
  expect(synthesis.cancel).toHaveBeenCalledOnce();
});
