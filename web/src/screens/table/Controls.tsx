import { useComputed } from "@preact/signals";
import { t } from "../../base/messages";
import type { Guide } from "../../kit/game";
import { Pointer } from "../../kit/hands/Pointer";
import { Button } from "../../kit/ui/Button";
import type { Controller } from "./controller";
import { Dice, DieButtons } from "./Dice";
import "./controls.css";

/** The board's guide is a new object at every render, so only a change in what it shows counts. */
function useLatestGuide({ guide }: Controller): Guide {
  useComputed(() => {
    const { pointAt, die, onDie, onEnd, prompt } = guide.value;
    return JSON.stringify([pointAt, die, !onDie, !onEnd, !prompt]);
  }).value;
  return guide.peek();
}

interface Props {
  controller: Controller;
  /** Is handed the element in which the board's own controls are drawn. */
  onActionsPlace(place: Element | null): void;
}

/** The dice and the buttons of a turn. A button that is not due keeps its place, and its focus. */
export function Controls({ controller, onActionsPlace }: Props) {
  const { stage, act } = controller;
  const { Tray } = stage.game;
  const scene = stage.scene.value;
  const room = controller.live.room.value;
  const moving = controller.moving.value;
  const rolling = controller.ready.value && scene.awaits === "roll";
  const { pointAt, die, onDie, onEnd, prompt } = useLatestGuide(controller);
  const endHinted = controller.hint.value?.event.do === "end" && !prompt;
  const mayEnd =
    onEnd !== undefined ||
    (controller.ownTurn.value && scene.legal.some((event) => event.do === "end"));
  const end = () => (controller.guide.peek().onEnd ?? (() => act({ do: "end" })))();
  return (
    <div class="controls">
      <div class="tray">{Tray && <Tray scene={scene} />}</div>
      <div class="actions" ref={onActionsPlace} />
      <div class="dice-place">
        <Dice stage={stage} chosen={die} onRoll={rolling ? () => act({ do: "roll" }) : undefined} />
        {rolling && <Pointer />}
        {onDie && (
          <DieButtons
            stage={stage}
            chosen={die}
            pointedAt={typeof pointAt === "object" ? pointAt.die : undefined}
            onChoose={(name) => controller.guide.peek().onDie?.(name)}
          />
        )}
      </div>
      {room.you.seats.length > 0 && (
        <>
          <Button
            class="control-end"
            icon="next"
            label={t("table-end")}
            tone="meadow"
            data-due={mayEnd}
            aria-disabled={!(moving && mayEnd)}
            onClick={() => mayEnd && end()}
          >
            {(pointAt ? pointAt === "end" : moving && endHinted) && <Pointer />}
          </Button>
          <Button
            class="control-undo"
            icon="undo"
            label={t("table-undo")}
            data-due={controller.plays(room.undo_seat)}
            data-urgent={controller.lastChanceToUndo.value}
            aria-disabled={!controller.mayUndo.value}
            onClick={controller.undo}
          />
          <Button
            class="control-hint"
            icon="hint"
            label={t("table-hint")}
            aria-busy={controller.thinking.value}
            aria-disabled={!moving}
            onClick={() => moving && controller.askHint()}
          />
        </>
      )}
    </div>
  );
}
