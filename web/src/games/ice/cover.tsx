import { defineCover } from "../../kit";
import { Box } from "./art/Box";
import { PRESET_PICTURES } from "./art/presets";
import { Sketch } from "./art/Sketch";
import { Picture } from "./art/Thing";
import type { Ice } from "./types";

export default defineCover<Ice>({
  name: "ice",
  Box,
  presets: PRESET_PICTURES,
  Sketch,
  WhoStarts: () => <Picture name="fish" />,
  Help: () => <Picture name="small" />,
  editors: () => import("./editors/editors").then((module) => module.EDITORS),
  rulesPage: () => import("./RulesPage").then((module) => module.RulesPage),
  trail: () => import("./puzzles/trail").then((module) => module.TRAIL),
  puzzles: () => import("./puzzles/goals").then((module) => module.PUZZLE_WORDS),
  load: () => import("./game").then((module) => module.default),
});
