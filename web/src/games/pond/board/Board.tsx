/** The pond's board: a snapshot drawn in layers, and the player's aim on it. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Actions, Pointer, reducedMotion, useAnimator } from "../../../kit";
import { animate } from "../animate";
import { type Aim, aimOfHint, aimOfLesson, choicesOf, eventOf } from "../input/aim";
import { BigButton } from "../input/BigButton";
import { Choices } from "../input/Choices";
import { useLowering } from "../input/lowering";
import { pixelOfAim, placeOf } from "../input/taps";
import { useTouch } from "../input/touch";
import type { Snapshot } from "../scene/snapshot";
import type { BoardProps } from "../types";
import { isSteady } from "../words/prompts";
import { useEasing } from "./easing";
import { FlatView } from "./FlatView";
import { Lake } from "./Lake";
import { Level } from "./Level";
import { Marks } from "./Marks";
import { SolidView, type ViewMode } from "./SolidView";
import { type Splash, SplashScreen } from "./SplashScreen";
import { useView } from "./view";
import "./board.css";

export function Board(props: BoardProps) {
  const { scene, act, refuse, aim, aimAt: setAim, hint, lesson } = props;
  // A change of seats brings an equal position, which must not interrupt the lowering.
  const position = useMemo(() => scene.position, [JSON.stringify(scene.position)]);
  const board = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [mode, setMode] = useState<ViewMode>("loading");
  const [animated, setAnimated] = useState<Snapshot | null>(null);
  const [splash, setSplash] = useState<Splash | null>(null);
  const lowering = useLowering();
  useLayoutEffect(lowering.reset, [position]);

  const active = props.active && mode !== "loading" && choicesOf(position).length > 0;
  const steady = isSteady(props);
  const still = useView(board, { mode, position, aim, height: lowering.height });
  const view = { ...still, snapshot: useEasing(animated ?? still.snapshot, !animated) };

  useAnimator(props, async (step, closed) => {
    const showSplash = () => setSplash(reducedMotion.value ? null : step.shown);
    await animate(step, { from: view.snapshot, show: setAnimated, showSplash, closed });
    setAnimated(null);
  });

  const hinted = active ? aimOfHint(position, hint) : null;
  const suggested = hinted ?? (active && lesson ? aimOfLesson(position) : null);
  useTouch(board, { active, refuse, view: still, aim, suggested, setAim });

  const choose = (chosen: Aim) => {
    setAim(chosen);
    button.current?.focus();
  };
  const [x, y] = suggested && !aim ? pixelOfAim(still, suggested) : [];

  return (
    <div
      ref={board}
      class="pond-board"
      data-view={mode}
      data-active={active}
      data-aim={aim ? JSON.stringify(eventOf(aim)) : undefined}
    >
      <Lake {...view} />
      <SolidView {...view} mode={mode} onChange={setMode} />
      {mode !== "solid" && <FlatView {...view} />}
      <Level {...view} />
      <Marks
        {...view}
        hinted={hinted ? placeOf(still, hinted) : undefined}
        lowered={1 - lowering.height}
      />
      {x !== undefined && <Pointer x={x} y={y} />}
      {active && <Choices view={still} onChoose={choose} />}
      <Actions>
        <BigButton {...{ button, scene, active, act, refuse, aim, setAim, steady, lowering }} />
      </Actions>
      {splash && <SplashScreen splash={splash} onDry={() => setSplash(null)} />}
    </div>
  );
}
