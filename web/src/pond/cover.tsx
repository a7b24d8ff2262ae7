/** Wobbly Pond on the shelf. */

import { defineCover } from "../shell/game";
import { laterMessages } from "../shell/languages/messages";
import { Lid } from "./art/Lid";
import { PRESETS } from "./art/presets";
import { Help, SteadyHands, WhoStarts } from "./art/setup";
import type { Pond } from "./types";

export default defineCover<Pond>({
  name: "pond",
  Box: Lid,
  presets: PRESETS,
  WhoStarts,
  Help,
  switches: [{ key: "steady-hands", Picture: SteadyHands }],
  rulesPage: async () => (await Promise.all([import("./RulesPage"), laterMessages()]))[0].RulesPage,
  load: () => import("./game").then((module) => module.default),
});
