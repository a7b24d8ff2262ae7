/** Beside the dice: the three tools of a question mark, or the weather step's cloud. */

import { Actions, Button, t } from "../../../kit";
import { Picture, TOOL_PICTURES, WEATHER_PICTURES } from "../art/Thing";
import { chooseTool } from "../input/guide";
import { isOffered } from "../input/modes";
import { type IceTurn, type Mode, TOOLS } from "../types";

interface Props {
  turn: IceTurn;
  mode: Mode;
}

function ToolButtons({ turn, mode }: Props) {
  return (
    <fieldset class="ice-tools" aria-label={t("ice-tools")}>
      {TOOLS.map((tool) => (
        <Button
          key={tool}
          label={t("ice-verb", { verb: tool })}
          data-tool={tool}
          data-repeats
          data-scan={tool === mode ? "skip" : undefined}
          aria-pressed={tool === mode}
          aria-disabled={turn.active && !isOffered(turn.scene, tool)}
          onClick={() => chooseTool(turn, tool)}
        >
          <Picture name={TOOL_PICTURES[tool]} />
        </Button>
      ))}
    </fieldset>
  );
}

export function Tools(props: Props) {
  const { action, weather } = props.turn.scene.position;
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
