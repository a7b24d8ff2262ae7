/** The pond's board: a snapshot drawn in layers, and the player's aim on it. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Actions, Pointer, reducedMotion, Spots, useAnimator, useSize } from "../../../kit";
import { animate } from "../animation/animate";
import { useFloating } from "../animation/floating";
import { touchedDown } from "../animation/sounds";
import { aimOfLesson, choicesOf, eventOf } from "../input/aim";
import { useLowering } from "../input/lowering";
import { spotsOf } from "../input/scan";
import { pixelOfAim } from "../input/taps";
import { calloutsIn } from "../scene/callouts";
import { flatCamera, solidCamera } from "../scene/camera";
import { type Snapshot, stillOf } from "../scene/snapshot";
import type { Aim, BoardProps } from "../types";
import { BigButton } from "./BigButton";
import { Callouts } from "./Callouts";
import { Choices } from "./Choices";
import { FlatView } from "./FlatView";
import { Goal } from "./Goal";
import { Lake } from "./Lake";
import { Level, Marks } from "./Marks";
import { SolidView, type ViewMode } from "./SolidView";
import { type Splash, SplashScreen } from "./SplashScreen";
import { useTouch } from "./touch";
import "./board.css";

export function Board(props: BoardProps) {
  const { aim, aimAt, hint, lesson, scanning } = props;
  const { position } = props.scene;
  const board = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [mode, setMode] = useState<ViewMode>("loading");
  const [animated, setAnimated] = useState<Snapshot | null>(null);
  const [splash, setSplash] = useState<Splash | null>(null);
  const lowering = useLowering(touchedDown);
  useLayoutEffect(lowering.reset, [aim]);

  const size = useSize(board);
  const camera = useMemo(
    () => (mode === "flat" ? flatCamera : solidCamera)(size.width, size.height),
    [mode, size],
  );
  const still = useMemo(
    () => stillOf(position, aim, lowering.height),
    [position, aim, lowering.height],
  );
  const callouts = useMemo(
    () => calloutsIn({ position, camera, snapshot: stillOf(position) }),
    [position, camera],
  );
  const floating = useFloating(still, position.in_hand !== null);
  const targets = { position, camera, snapshot: still, callouts };
  const view = { position, camera, snapshot: animated ?? floating };

  useAnimator(props, async (step, closed) => {
    const showSplash = () => setSplash(reducedMotion.value ? null : step.shown);
    await animate(step, { from: view.snapshot, show: setAnimated, showSplash, closed });
    setAnimated(null);
  });

  const active = props.active && mode !== "loading" && choicesOf(position).length > 0;
  const turn = { ...props, active };
  const taught = active && lesson ? aimOfLesson(position) : null;
  useTouch(board, turn, targets, hint ? aim : taught);

  const choose = (chosen: Aim) => {
    aimAt(chosen);
    button.current?.focus();
  };
  const [x, y] = taught && !aim ? pixelOfAim(targets, taught) : [];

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
      {position.goal ? (
        <Goal {...view} goal={position.goal} moving={animated !== null} />
      ) : (
        <Level {...view} />
      )}
      <Marks {...view} hinted={active && hint !== null} lowered={1 - lowering.height} />
      {!animated && <Callouts callouts={callouts} chosen={aim?.piece?.name} />}
      {x !== undefined && <Pointer x={x} y={y} />}
      {active && <Choices targets={targets} onChoose={choose} />}
      {active && scanning && <Spots of={spotsOf(targets, turn)} />}
      <Actions>
        <BigButton button={button} turn={turn} lowering={lowering} />
      </Actions>
      {splash && <SplashScreen splash={splash} onDry={() => setSplash(null)} />}
    </div>
  );
}
