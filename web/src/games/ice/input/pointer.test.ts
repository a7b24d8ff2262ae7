import { expect, test } from "vitest";
import english from "../../../locales/en/ice.ftl?raw";
import type { IceEvent, IceScene } from "../types";
import { cannotUse, guidedPrompt } from "../words/prompts";
import { bestTool, choiceOf, isOffered, type Mode, modeOf, TOOLS } from "./modes";
import { pointedAt } from "./pointer";
import { modesOf, SAMPLES, SLOW_MACHINE } from "./samples.testing";

/** Tap whatever is pointed at, until that is a move. */
function follow(scene: IceScene, hint: IceEvent, from: Mode): IceEvent | undefined {
  let mode = from;
  for (let taps = 0; taps < 3; taps++) {
    const pointed = pointedAt({ scene, hint, lesson: null }, mode);
    if (pointed?.at === "end") return { do: "end" };
    if (pointed?.at === "board") return pointed.event;
    const tapped =
      pointed?.at === "tool" ? pointed.tool : pointed?.die === "blue" ? "weather" : bestTool(scene);
    mode = modeOf(scene, choiceOf(scene, tapped ?? mode));
  }
}

test("from every mode, the pointer leads to every hint within three taps", SLOW_MACHINE, () => {
  for (const { scene } of SAMPLES) {
    for (const mode of modesOf(scene)) {
      expect(scene.legal.map((hint) => follow(scene, hint, mode))).toEqual(scene.legal);
    }
  }
});

test("without a choice, the mode has targets and a lesson points at a legal move", () => {
  for (const { scene } of SAMPLES.filter((sample) => modesOf(sample.scene).length)) {
    const mode = modeOf(scene);
    expect(modesOf(scene)).toContain(mode);
    const pointed = pointedAt({ scene, hint: null, lesson: "any" }, mode);
    expect(["board", "end"]).toContain(pointed?.at);
    expect(scene.legal).toContainEqual(pointed?.at === "board" ? pointed.event : { do: "end" });
  }
});

function promptIn(scene: IceScene, mode: Mode, hint: IceEvent | null) {
  const advice = { scene, hint, lesson: null };
  const pointed = pointedAt(advice, mode);
  return { at: pointed?.at, id: guidedPrompt(advice, mode, pointed)?.id };
}

test("a hint's reason is told only while the pointer is on its move", SLOW_MACHINE, () => {
  for (const { scene } of SAMPLES) {
    const prompts = modesOf(scene).flatMap((mode) =>
      scene.legal.map((hint) => promptIn(scene, mode, hint)),
    );
    const disagreeing = prompts.filter(({ at, id }) => (at === "board" || at === "end") !== !id);
    expect(disagreeing).toEqual([]);
  }
});

test("every prompt, and every reason for a tool without targets, has a message", () => {
  const ids = SAMPLES.flatMap(({ scene }) => [
    ...modesOf(scene).map((mode) => promptIn(scene, mode, null).id),
    ...TOOLS.filter((tool) => scene.position.action === "any" && !isOffered(scene, tool))
      .map((tool) => cannotUse(scene, tool))
      .map((why) => (typeof why === "string" ? `ice-refusal-${why}` : why.id)),
  ]);
  expect(new Set(ids).size).toBeGreaterThan(10);
  expect([...new Set(ids)].filter((id) => !english.includes(`\n${id} =`))).toEqual([]);
});
