/** Beside the dice: the three tools of a question mark, or the weather step's cloud. */

import { Actions, Button, Pointer, t } from "../../../kit";
import { TOOL_PICTURES, WEATHER_PICTURES } from "../art/pictures";
import { Picture } from "../art/Thing";
import type { IceScene } from "../types";
import { isOffered, type Mode, TOOLS, type Tool } from "./modes";
import type { Pointed } from "./pointer";
import "./tools.css";

interface Props {
  scene: IceScene;
  mode: Mode;
  pointed: Pointed | null;
  /** Missing while a move is under way. */
  onChoose?(tool: Tool): void;
}

function ToolButtons({ scene, mode, pointed, onChoose }: Props) {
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
          {pointed?.at === "tool" && pointed.tool === tool && <Pointer />}
        </Button>
      ))}
    </fieldset>
  );
}

export function Tools(props: Props) {
  const { action, weather } = props.scene.position;
  return (
    <Actions>
      {props.mode === "weather" ? (
        <span class="ice-cloud">
          <Picture name={WEATHER_PICTURES[weather]} />
        </span>
      ) : (
        action === "any" && <ToolButtons {...props} />
      )}
    </Actions>
  );
}
