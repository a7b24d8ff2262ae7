/** Wobbly Pond on the shelf. */

import type { Cover } from "../shell/game";
import { laterMessages } from "../shell/languages/messages";
import { Lid } from "./art/Lid";
import { Preset, SteadyHands, WhoStarts } from "./art/presets";

export default {
  name: "pond",
  Box: Lid,
  Preset,
  WhoStarts,
  switches: [{ key: "steady-hands", Picture: SteadyHands }],
  rulesPage: async () => (await Promise.all([import("./RulesPage"), laterMessages()]))[0].RulesPage,
  load: () => import("./game").then((module) => module.default),
} satisfies Cover;
