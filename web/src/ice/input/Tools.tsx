/** The boots, the pick and the rod, which choose the verb on a question mark. */

import { Pointer } from "../../shell/hands/Pointer";
import { t } from "../../shell/languages/messages";
import { Button } from "../../shell/ui/Button";
import { TOOL_PICTURES } from "../art/pictures";
import { Picture } from "../art/Thing";
import type { IceScene } from "../types";
import { isOffered, type Mode, TOOLS, type Tool } from "./modes";
import "./tools.css";

interface Props {
  scene: IceScene;
  mode: Mode;
  pointed: Tool | undefined;
  /** Missing while a move is under way. */
  onChoose?(tool: Tool): void;
}

export function Tools({ scene, mode, pointed, onChoose }: Props) {
  return (
    <fieldset class="ice-tools" aria-label={t("ice-tools")}>
      {TOOLS.map((tool) => (
        <Button
          key={tool}
          label={t("ice-verb", { verb: tool })}
          data-tool={tool}
          aria-pressed={tool === mode}
          aria-disabled={scene.awaits === "player" && !isOffered(scene, tool)}
          onClick={() => onChoose?.(tool)}
        >
          <Picture name={TOOL_PICTURES[tool]} />
          {tool === pointed && <Pointer />}
        </Button>
      ))}
    </fieldset>
  );
}
