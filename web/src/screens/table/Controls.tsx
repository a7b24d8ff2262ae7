/** The dice and the buttons of a turn. */
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../base/messages";
import { isSwitchKey } from "../../kit/access";
import { Pointer } from "../../kit/hands/Pointer";
import { Dice } from "../../kit/stage/Dice";
import { Button } from "../../kit/ui/Button";
import type { Controller } from "./controller";
import "./controls.css";

const TABBABLE = ':is([tabindex="0"], button:not([tabindex="-1"], :disabled))';
const ON_THE_BOARD = ".table-board, .actions";

/**
 * For a player at a keyboard, the focus follows the turn: to the dice, and then to the board. A turn
 * with switches leaves it nowhere, because their keys would press it in the next child's turn.
 */
function useFocusOnTurn({ ready, turn }: Controller): void {
  const byKeyboard = useRef(false);
  const { scene, scanning } = turn.value;
  useEffect(() => {
    const note = (event: KeyboardEvent | PointerEvent) => {
      const isKey = "key" in event;
      const mayBeSwitch = isKey && isSwitchKey(event.key) && event.target === document.body;
      if (!mayBeSwitch) byKeyboard.current = isKey;
    };
    const types = ["keydown", "pointerdown"] as const;
    for (const type of types) addEventListener(type, note, true);
    return () => {
      for (const type of types) removeEventListener(type, note, true);
    };
  }, []);
  useEffect(() => {
    const focused = document.activeElement as HTMLElement | null;
    const inPlay =
      focused === document.body || focused?.closest(`${ON_THE_BOARD}, .dice-place, .control-end`);
    if (scanning) {
      byKeyboard.current = false;
      if (!focused?.closest("dialog")) focused?.blur();
    }
    if (!ready.value || !byKeyboard.current || !inPlay) return;
    if (scene.awaits === "roll") document.querySelector<HTMLElement>(".dice")?.focus();
    else if (!focused?.closest(ON_THE_BOARD)) {
      document.querySelector<HTMLElement>(`:is(${ON_THE_BOARD}) ${TABBABLE}`)?.focus();
    }
  }, [ready.value, scene, scanning]);
}

/** An unseen button over each die, for a game whose dice can be chosen. */
function DieButtons({ controller: { stage, guide } }: { controller: Controller }) {
  const { die, onDie } = guide.value;
  return (
    <div class="die-buttons">
      {stage.dice.map(({ name, showing, label }) => (
        <button
          key={name}
          type="button"
          data-die={name}
          data-scan={name === die ? "skip" : undefined}
          aria-label={label ?? stage.game.faceText(name, showing ?? "")}
          aria-pressed={name === die}
          onClick={() => onDie?.(name)}
        />
      ))}
    </div>
  );
}

interface Props {
  controller: Controller;
  /** Is handed the element in which the board's own controls are drawn. */
  onActionsPlace(place: Element | null): void;
}

/** A button that is not due keeps its place, and its focus. */
export function Controls({ controller, onActionsPlace }: Props) {
  const { stage } = controller;
  const { Tray } = stage.game;
  const { scene, own, active, hint, act } = controller.turn.value;
  const room = controller.live.room.value;
  const rolling = controller.ready.value && scene.awaits === "roll";
  const { pointAt, die, onDie, onEnd, prompt } = active ? controller.guide.value : {};
  const endAdvised = pointAt === "end" || (active && hint?.do === "end" && !prompt);
  const mayEnd = onEnd !== undefined || (own && scene.legal.some((event) => event.do === "end"));
  useFocusOnTurn(controller);
  return (
    <div class="controls">
      <div class="tray">{Tray && <Tray scene={scene} />}</div>
      <div class="actions" ref={onActionsPlace} />
      <div class="dice-place">
        <Dice stage={stage} chosen={die} onRoll={rolling ? () => act({ do: "roll" }) : undefined} />
        {onDie && <DieButtons controller={controller} />}
      </div>
      {room.you.seats.length > 0 && (
        <>
          <Button
            class="control-end"
            icon="next"
            label={t("table-end")}
            tone="meadow"
            data-due={mayEnd}
            data-scan={endAdvised ? "first" : undefined}
            aria-disabled={!(active && mayEnd)}
            onClick={onEnd ?? (() => mayEnd && act({ do: "end" }))}
          >
            {endAdvised && <Pointer />}
          </Button>
          <Button
            class="control-undo"
            icon="undo"
            label={t("table-undo")}
            data-due={controller.plays(room.undo_seat)}
            data-scan={controller.lastChanceToUndo.value ? "first" : undefined}
            data-urgent={controller.lastChanceToUndo.value}
            aria-disabled={!controller.mayUndo.value}
            onClick={controller.undo}
          />
          <Button
            class="control-hint"
            icon="hint"
            label={t("table-hint")}
            aria-busy={controller.thinking.value}
            aria-disabled={!active}
            onClick={() => controller.askHint()}
          />
        </>
      )}
    </div>
  );
}
