import type { Cover } from "../shell/game";
import { Box } from "./art/Box";
import { Picture, Square, Thing } from "./art/Thing";

/** One little fish for beginners; the big one and the weather for the whole game. */
function Preset({ preset }: { preset: string }) {
  if (preset === "beginner") return <Picture name="small" />;
  return (
    <Square>
      <Thing name="drop" x={-26} y={-29} size={40} />
      <Thing name="crystal" x={26} y={-29} size={42} />
      <Thing name="big" y={18} size={76} />
    </Square>
  );
}

export default {
  name: "ice",
  Box,
  Preset,
  WhoStarts: () => <Picture name="fish" />,
  editors: () => import("./editors/editors").then((module) => module.EDITORS),
  rulesPage: () => import("./RulesPage").then((module) => module.RulesPage),
  load: () => import("./game").then((module) => module.default),
} satisfies Cover;
