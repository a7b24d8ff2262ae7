import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Actors } from "../show/Actors";
import { CloseUp } from "../show/CloseUp";
import { type Moment, perform } from "../show/director";
import { Puffs } from "../show/Puffs";
import { type IceBoardProps, rulesOf } from "../types";
import { Chooser } from "./Chooser";
import { attemptAt, type Choice, choicesByHole, isAt, lessonsEvent } from "./choices";
import { Holes } from "./Holes";
import { type Hole, layOut } from "./layout";
import { useMagnifier } from "./Magnifier";
import { cutFloes } from "./outlines";
import { MARGIN, Sea } from "./Sea";
import { Pointer, Targets } from "./Targets";
import { useFollowing, useSize } from "./viewport";
import "./board.css";

export function Board({ scene, active, hint, lesson, act, animator }: IceBoardProps) {
  const { position } = scene;
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const rows = rulesOf(scene).board;
  const layout = useMemo(() => layOut(rows, size.x / size.y), [rows.join(), size]);
  const floes = useMemo(() => cutFloes(layout), [layout]);
  const choices = useMemo(
    () => (active ? choicesByHole(scene, layout) : new Map<string, Choice[]>()),
    [active, position, layout],
  );
  const { hacked, frozen, thawed, emptied } = position;
  const sea = useMemo(
    () => <Sea layout={layout} floes={floes} position={position} />,
    [layout, hacked, frozen, thawed, emptied],
  );

  const show = useSignal<Moment | null>(null);
  const arrived = useRef(position);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    animator.current = async (step) => {
      await perform(step, show, leaving.signal);
      arrived.current = step.after.position;
    };
    return () => leaving.abort();
  }, [animator]);

  const [asked, setAsked] = useState<string | null>(null);
  useLayoutEffect(() => setAsked(null), [active]);
  const askedHole = layout.holes.get(asked ?? "");
  const askedChoices = choices.get(asked ?? "");
  const advice = active ? (hint ?? lessonsEvent(lesson, scene, layout)) : undefined;

  function choose(choice?: Choice) {
    setAsked(null);
    if (choice) act(...choice);
  }

  function tap(hole: Hole) {
    if (!active) return;
    const [first, second] = choices.get(hole.name) ?? [];
    if (!second) return choose(first ?? (asked ? undefined : [attemptAt(hole, scene)]));
    setAsked(hole.name);
  }

  const [wide, high] = [layout.width + 2 * MARGIN, layout.height + 2 * MARGIN];
  const { magnified, scale } = useMagnifier(Math.min(size.x / wide, size.y / high));
  const viewBox = `${-MARGIN} ${-MARGIN} ${wide} ${high}`;
  const advised = advice && [...layout.holes.values()].find((hole) => isAt(advice, hole));
  const home = advised ?? layout.holes.get(position.figures[scene.turn ?? -1] ?? "");
  const lens = useFollowing(home, scale);

  return (
    <div class="ice-board" ref={frame}>
      <div class="ice-lens" data-magnified={magnified} ref={lens} onScroll={() => setAsked(null)}>
        <div
          class="ice-sea"
          style={{
            width: `${wide * scale}px`,
            height: `${high * scale}px`,
            padding: `${MARGIN * scale}px`,
          }}
        >
          <svg viewBox={viewBox} aria-hidden="true">
            {sea}
          </svg>
          <svg class="ice-moving" viewBox={viewBox} aria-hidden="true">
            {active && <Targets layout={layout} floes={floes} scene={scene} choices={choices} />}
            <Actors layout={layout} floes={floes} scene={scene} show={show} />
            {advice && (
              <Pointer key={JSON.stringify(advice)} event={advice} layout={layout} floes={floes} />
            )}
            <Puffs layout={layout} position={position} arrived={arrived} />
          </svg>
          <Holes
            layout={layout}
            scene={scene}
            choices={choices}
            home={home}
            asked={asked}
            onTap={tap}
          />
        </div>
      </div>
      {askedHole && askedChoices && (
        <Chooser
          key={asked}
          hole={askedHole}
          choices={askedChoices}
          advised={advice && isAt(advice, askedHole) ? advice.do : undefined}
          onChoose={choose}
        />
      )}
      <CloseUp show={show} />
    </div>
  );
}
