import { t } from "../languages/messages";
import { Button } from "../ui/Button";
import { Dice } from "./Dice";
import type { Sitting } from "./sitting";
import "./controls.css";

/** The dice and the buttons of a turn. A button that is not due keeps its place, and its focus. */
export function Controls({ sitting }: { sitting: Sitting }) {
  const { stage, act } = sitting;
  const { Tray } = stage.game;
  const scene = stage.scene.value;
  const room = sitting.live.room.value;
  const ready = sitting.ready.value;
  const moving = ready && scene.awaits === "player";
  const mayEnd = sitting.ownTurn.value && scene.legal.some((event) => event.do === "end");
  return (
    <div class="controls">
      <div class="tray">{Tray && <Tray scene={scene} />}</div>
      <Dice
        stage={stage}
        onRoll={ready && scene.awaits === "roll" ? () => act({ do: "roll" }) : undefined}
      />
      {room.you.seats.length > 0 && (
        <>
          <Button
            class="control-end"
            icon="next"
            label={t("table-end")}
            tone="meadow"
            data-due={mayEnd}
            data-hinted={sitting.hint.value?.do === "end"}
            aria-disabled={!(moving && mayEnd)}
            onClick={() => mayEnd && act({ do: "end" })}
          />
          <Button
            class="control-undo"
            icon="undo"
            label={t("table-undo")}
            data-due={sitting.plays(room.undo_seat)}
            aria-disabled={!sitting.mayUndo.value}
            onClick={sitting.undo}
          />
          <Button
            class="control-hint"
            icon="hint"
            label={t("table-hint")}
            aria-busy={sitting.thinking.value}
            aria-disabled={!moving}
            onClick={() => moving && sitting.askHint()}
          />
        </>
      )}
    </div>
  );
}
