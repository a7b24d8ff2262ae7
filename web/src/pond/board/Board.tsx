/** The pond's board: one moment, drawn in layers, over which the hand moves. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../shell/settings";
import { narrate } from "../../shell/voice/narrator";
import { animate } from "../animate";
import { flatCamera, solidCamera } from "../scene/camera";
import { middleOf } from "../scene/fields";
import { type Moment, stillOf } from "../scene/moment";
import { type Point, turned } from "../scene/space";
import type { BoardProps } from "../types";
import { letGoLine } from "../words";
import { Choices } from "./Choices";
import { FlatView } from "./FlatView";
import { useFollowing } from "./following";
import { useHand } from "./hand";
import { Lake } from "./Lake";
import { Level } from "./Level";
import { Marks } from "./Marks";
import { usePointer } from "./pointer";
import { type Solidity, SolidView } from "./SolidView";
import { WetScreen } from "./WetScreen";

/** How often in one sitting the second tap is explained. */
const REMINDERS = 4;

function useSize() {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Point>([1, 1]);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => setSize([element.clientWidth || 1, element.clientHeight || 1]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, size] as const;
}

export function Board(props: BoardProps) {
  const { scene, act, hint, lesson, animator } = props;
  const { position } = scene;
  const [box, size] = useSize();
  const [solidity, setSolidity] = useState<Solidity>("loading");
  const [film, setFilm] = useState<Moment | null>(null);
  const [wet, setWet] = useState(false);
  const reminders = useRef(REMINDERS);
  const hand = useHand(props);
  const active = props.active && solidity !== "loading";

  const camera = useMemo(
    () => (solidity === "flat" ? flatCamera : solidCamera)(...size),
    [solidity, size],
  );
  const still = useMemo(() => stillOf(position, hand.aim), [position, hand.aim]);
  const moment = useFollowing(film ?? still, !film);
  const view = { position, moment, camera };

  animator.current = async (step) => {
    const from = step.event.do === "put" && moment.ghost ? moment : stillOf(step.before.position);
    await animate(step, { from, show: setFilm, wetScreen: () => setWet(!reducedMotion.value) });
    setFilm(null);
  };

  const hinted: Point | null = hint?.do === "put" ? [Number(hint.x), Number(hint.y)] : null;
  useEffect(() => {
    if (hinted) hand.aimAt(hinted);
  }, [hint]);

  const onAimed = () => {
    if (position.in_hand && reminders.current-- > 0) narrate(letGoLine(position, hand.steady));
  };
  const pointer = usePointer({ ...view, active, act, hand, hinted, onAimed });

  const onDisc = (point: Point) => turned(moment.disc, [...point, 0]);
  const offered = moment.figures.filter((_, index) => active && position.pieces[index]?.liftable);
  const glow = hinted ? onDisc(hinted) : offered.find(({ name }) => name === hint?.piece)?.at;
  const [firstField] = position.fields;
  const pointed = hand.aim?.point ?? middleOf(position.disc, firstField ?? 0);
  const finger = lesson && active && firstField !== undefined ? onDisc(pointed) : undefined;

  return (
    <div
      ref={box}
      class="pond-board"
      data-view={solidity}
      data-active={active}
      data-ghost={Boolean(moment.ghost)}
      {...pointer}
    >
      <Lake {...view} />
      <SolidView {...view} solidity={solidity} onChange={setSolidity} />
      {solidity === "flat" && <FlatView {...view} />}
      <Level {...view} />
      {solidity !== "loading" && (
        <Marks
          {...view}
          offered={offered}
          glow={active ? glow : undefined}
          finger={finger}
          lowered={1 - (hand.aim?.height ?? 1)}
        />
      )}
      <Choices {...view} active={active} act={act} hint={hint} hand={hand} />
      {wet && <WetScreen onDry={() => setWet(false)} />}
    </div>
  );
}
