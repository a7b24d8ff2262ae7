/**
 * The one control that makes a move: it lets go of the animal, or lifts the chosen one. It also
 * holds the keyboard's focus, and takes the arrow keys.
 */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce, Pointer, t, useHold } from "../../../kit";
import { aimed } from "../animation/sounds";
import { GO } from "../art/colours";
import { ButtonFace } from "../art/pictures";
import { aimAfterKey, choicesOf, eventOf } from "../input/aim";
import type { Lowering } from "../input/lowering";
import type { Turn } from "../types";
import { aimText } from "../words/descriptions";
import { holdLine, isSteady, kindAtHand, prompt } from "../words/prompts";

interface Props {
  button: RefObject<HTMLButtonElement | null>;
  turn: Turn;
  lowering: Lowering;
}

export function BigButton({ button, turn, lowering }: Props) {
  const { scene, active, aim, hint, scanning, aimAt, act, refuse } = turn;
  const { position } = scene;
  const steady = isSteady(turn);
  const pressedReady = useRef(false);
  const ready = active && aim !== null;
  const kind = aim?.piece?.kind ?? kindAtHand(position);

  const move = async (rush: number | null) => {
    if (!active) return;
    if (!aim) refuse(prompt(scene));
    else if (rush === null) refuse(holdLine());
    else if (await act(eventOf(aim, rush))) return;
    lowering.reset();
  };
  const hold = useHold(button, {
    onPress() {
      pressedReady.current = ready;
      if (ready && steady) lowering.start();
    },
    onRelease() {
      // A thumb that already lay on the button while another finger aimed means nothing.
      if (pressedReady.current === ready) move(steady ? lowering.stop() : 0);
      else lowering.reset();
    },
    onCancel: lowering.reset,
  });

  /** A player at the keyboard cannot tap, so the first choice is aimed at for them. */
  const aimForKeyboard = () => {
    const byKeyboard = button.current?.matches(":focus-visible");
    if (active && !aim && byKeyboard && !scanning) aimAt(choicesOf(position)[0] ?? null);
  };
  useLayoutEffect(aimForKeyboard, [active]);

  const onKeyDown = (event: KeyboardEvent) => {
    const next = active && aimAfterKey(position, aim, event.key);
    if (!next) return hold.onKeyDown(event);
    event.preventDefault();
    aimAt(next);
    aimed();
    announce(aimText(position, next));
  };

  return (
    <>
      <button
        {...hold}
        ref={button}
        type="button"
        class="pressable pond-button"
        style={{ "--lowered": 1 - lowering.height, "--go": GO }}
        data-due={active}
        data-scan={hint ? "first" : "skip"}
        data-steady={steady}
        data-lowering={lowering.height < 1}
        data-down={lowering.height === 0}
        aria-label={aim ? aimText(position, aim) : t("pond-button")}
        aria-describedby="pond-keys"
        aria-disabled={!ready}
        onFocus={aimForKeyboard}
        onKeyDown={onKeyDown}
        onClick={() => move(0)}
      >
        <ButtonFace kind={kind} lifting={!position.in_hand} />
        {ready && lowering.height === 1 && !aim.scanned && <Pointer x="70%" holds={steady} />}
      </button>
      <p id="pond-keys" hidden>
        {t(position.in_hand ? "pond-keys-put" : "pond-keys-lift", { steady: String(steady) })}
      </p>
    </>
  );
}
