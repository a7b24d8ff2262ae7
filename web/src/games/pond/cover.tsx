/** Wobbly Pond on the shelf. */

import { defineCover } from "../../kit";
import { Lid } from "./art/Lid";
import { Sketch } from "./art/Sketch";
import { Help, PRESETS, SteadyHands, WhoStarts } from "./art/setup";
import type { Pond } from "./types";

export default defineCover<Pond>({
  name: "pond",
  Box: Lid,
  presets: PRESETS,
  Sketch,
  WhoStarts,
  Help,
  switches: [{ key: "steady-hands", Picture: SteadyHands }],
  rulesPage: () => import("./RulesPage").then((module) => module.RulesPage),
  trail: () => import("./puzzles/trail").then((module) => module.TRAIL),
  puzzles: () => import("./puzzles/goals").then((module) => module.PUZZLE_WORDS),
  load: () => import("./game").then((module) => module.default),
});
