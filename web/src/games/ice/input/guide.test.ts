/** The caption, the hand and the controls agree, in seeded positions. */

import { describe, expect, test } from "vitest";
import english from "../../../locales/en/ice.ftl?raw";
import { type IceTurn, TOOLS } from "../types";
import { chooseTool, guide, prompt } from "./guide";
import { aimOf, isOffered, isUseful, modeOf } from "./modes";
import { modesOf, offerOf, SLOW_MACHINE, samples, turnOf } from "./samples.testing";
import { advisedTarget, tapAt } from "./targets";

const SCENES = samples().map(({ scene }) => scene);
const WITH_ALL_TOOLS = SCENES.filter((scene) => TOOLS.every((tool) => isUseful(scene, tool)));

/** What a tap does on each hand that is drawn. */
function pointedAt(turn: IceTurn) {
  const offer = offerOf(turn.scene, modeOf(turn.scene, turn.aim));
  const advised = advisedTarget(turn, offer);
  const hit = advised && tapAt(advised.middle, offer);
  return [
    ...(hit ? [typeof hit === "string" ? hit : hit.event] : []),
    ...(guide(turn).pointAt ? [{ do: "end" }] : []),
  ];
}

describe("the guide", SLOW_MACHINE, () => {
  test("points at a hinted move and nothing else, and leaves the caption to its reason", () => {
    for (const scene of SCENES.slice(0, 100)) {
      for (const hint of scene.legal) {
        const turn = turnOf(scene, { hint, aim: aimOf(hint) });
        expect([pointedAt(turn), guide(turn).prompt]).toEqual([[hint], undefined]);
      }
    }
  });

  test("follows a child who takes another tool than the lesson's", () => {
    expect(WITH_ALL_TOOLS.length).toBeGreaterThan(5);
    for (const scene of WITH_ALL_TOOLS) {
      const turn = turnOf(scene, { lesson: "any" });
      chooseTool(turn, "step");
      expect(guide(turn).prompt?.variables).toEqual({ tool: "step" });
      expect(pointedAt(turn)).toMatchObject([{ do: "step" }]);
    }
  });

  test("points at the end unasked only when nothing useful is left", () => {
    for (const scene of SCENES) {
      const useful = modesOf(scene).some((mode) => isUseful(scene, mode));
      expect(pointedAt(turnOf(scene))).toEqual(useful ? [] : [{ do: "end" }]);
    }
  });

  test("keeps a tool that is chosen while a move is still shown", () => {
    const [scene] = SCENES.filter(
      (one) => one.position.action === "any" && !isOffered(one, "fish"),
    );
    const turn = turnOf(scene as IceTurn["scene"], { active: false });
    chooseTool(turn, "fish");
    expect([turn.aim?.mode, turn.refused]).toEqual(["fish", []]);
  });

  test("has a message for every prompt, and for every control that refuses", () => {
    const ids = SCENES.flatMap((scene) => {
      const turn = turnOf(scene, { aim: { mode: "weather", lasting: true } });
      guide(turn).onEnd?.();
      guide(turn).onDie?.("white");
      if (scene.position.action === "any") for (const tool of TOOLS) chooseTool(turn, tool);
      return [...modesOf(scene).map((mode) => prompt(scene, mode).id), ...turn.refused];
    });
    expect(ids).toContain("ice-refusal-no-pips");
    expect(ids).toContain("ice-refusal-weather-first");
    expect([...new Set(ids)].filter((id) => !english.includes(`\n${id} =`))).toEqual([]);
  });
});
