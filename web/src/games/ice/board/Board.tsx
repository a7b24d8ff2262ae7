/** The board: it lays out the sea, draws what is on it, and turns taps into moves. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  changeScreen,
  type Point,
  Pointer,
  Spots,
  useAnimator,
  useHands,
  useSize,
} from "../../../kit";
import { animate, type Progress } from "../animation/animate";
import { CloseUp } from "../animation/CloseUp";
import { Figures } from "../animation/Figures";
import { Puffs } from "../animation/Puffs";
import { cutFloes } from "../geometry/floes";
import { layOut, UNIT } from "../geometry/layout";
import { missed } from "../input/guide";
import { modeOf } from "../input/modes";
import { spotsOf } from "../input/spots";
import {
  advisedTarget,
  movesOf,
  type Offer,
  type Target,
  tapAt,
  targetAt,
  targetsOf,
} from "../input/targets";
import { figureOf, type IceBoardProps, type IceTurn, placeOf } from "../types";
import { Holes } from "./Holes";
import { useMagnifier } from "./Magnifier";
import { MARGIN, Sea } from "./Sea";
import { CloudShadow, Footprints, Goals, Targets } from "./Targets";
import { Tools } from "./Tools";
import "./board.css";

export function Board(turn: IceBoardProps) {
  const { scene, own, active, scanning } = turn;
  const { position, rules } = scene;
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const layout = useMemo(
    () => layOut(rules.board, size.width / size.height),
    [rules.board.join(), size],
  );
  const floes = useMemo(() => cutFloes(layout), [layout]);
  const { hacked, frozen, thawed, emptied, flags } = position;
  const sea = useMemo(
    () => <Sea layout={layout} floes={floes} scene={scene} />,
    [layout, hacked, frozen, thawed, emptied, flags],
  );
  const mode = modeOf(scene, turn.aim);
  const targets = useMemo(
    () => (active ? targetsOf(scene, mode, layout, floes) : []),
    [active, position, mode, layout],
  );
  const offer = { scene, mode, layout, floes, targets };
  const advised = advisedTarget(turn, offer);
  const figure = layout.holes.get(figureOf(scene) ?? "");
  const moving = own && (scene.awaits === "player" || scene.awaits === "catch");

  const [wide, high] = [layout.width + 2 * MARGIN, layout.height + 2 * MARGIN];
  const viewBox = `${-MARGIN} ${-MARGIN} ${wide} ${high}`;
  const fitting = Math.min(size.width / wide, size.height / high);
  const { lens, magnified, scale } = useMagnifier(fitting, advised?.middle ?? figure, scanning);
  const pixels = (units: number) => `${units * scale}px`;

  const { surface, tap, pick, preview, walk } = useTaps(turn, offer, scale);
  const animation = useSignal<Progress | null>(null);
  const arrived = useRef(position);
  useAnimator(turn, async (step, closed) => {
    await animate(step, animation, closed);
    arrived.current = step.after.position;
  });

  return (
    <div class="ice-board" ref={frame} data-mode={moving ? mode : undefined}>
      <div class="ice-lens" data-magnified={magnified} ref={lens}>
        <div
          class="ice-sea"
          style={{
            width: pixels(wide),
            height: pixels(high),
            padding: pixels(MARGIN),
            "--hole": pixels(UNIT),
          }}
          {...surface}
        >
          <svg viewBox={viewBox} aria-hidden="true">
            {sea}
          </svg>
          <svg class="ice-moving" viewBox={viewBox} aria-hidden="true">
            {moving && mode === "weather" && <CloudShadow {...offer} />}
            {active && <Targets key={mode} {...offer} advised={advised} figure={figure} />}
            {walk && figure && <Footprints walk={walk} figure={figure} />}
            {scene.puzzle && <Goals {...offer} />}
            <Figures layout={layout} floes={floes} scene={scene} animation={animation} />
            <Puffs layout={layout} position={position} arrived={arrived} />
          </svg>
          <Holes {...offer} home={advised?.holes[0] ?? figure} onTap={tap} onAim={preview} />
          {scanning && active && <Spots of={spotsOf(offer, pick, advised)} viewBox={viewBox} />}
          {advised && (
            <Pointer
              key={placeOf(advised.event)}
              x={pixels(advised.middle.x + MARGIN)}
              y={pixels(advised.middle.y + MARGIN)}
            />
          )}
        </div>
      </div>
      {moving && <Tools turn={turn} mode={mode} />}
      <CloseUp animation={animation} />
    </div>
  );
}

/** `scale` is in pixels to a board unit. Spread `surface` on the element that the sea fills. */
function useTaps({ active, aim, act, refuse }: IceTurn, offer: Offer, scale: number) {
  const { scene, mode, layout, targets } = offer;
  const ref = useRef<HTMLDivElement>(null);
  /** The far walk that is under a finger, the mouse or the keyboard's cursor, or under way. */
  const [walk, setWalk] = useState<Target>();
  // A walk's last step may end the turn, and the board may be turned while a walk is shown.
  useLayoutEffect(() => setWalk(undefined), [scene.turn, layout]);

  const offered = useRef(mode);
  useLayoutEffect(() => {
    if (!active) return;
    setWalk(undefined);
    // A mode that opens by itself must not get a tap that was meant for the one before.
    if (!aim && mode !== offered.current) changeScreen();
    offered.current = mode;
  }, [active, mode]);

  const onBoard = ({ x, y }: Point) => ({ x: x / scale - MARGIN, y: y / scale - MARGIN });

  function preview(point: Point | null) {
    const target = point && targetAt(point, targets);
    if (active) setWalk(target?.via.length ? target : undefined);
  }

  function pick(target: Target) {
    preview(target.middle);
    act(...movesOf(target));
  }

  function tap(point: Point) {
    if (!active) return;
    const outcome = tapAt(point, offer);
    if (typeof outcome === "string") refuse(missed(outcome, offer));
    else pick(outcome);
  }

  function hover({ pointerType, type, clientX, clientY }: PointerEvent) {
    const box = ref.current?.getBoundingClientRect();
    if (!box || pointerType !== "mouse") return;
    preview(type === "pointerleave" ? null : onBoard({ x: clientX - box.x, y: clientY - box.y }));
  }

  useHands(ref, {
    onTap: (point) => tap(onBoard(point)),
    onPress: (point) => preview(point && onBoard(point)),
  });
  return {
    surface: { ref, onPointerMove: hover, onPointerLeave: hover },
    tap,
    pick,
    preview,
    walk,
  };
}
