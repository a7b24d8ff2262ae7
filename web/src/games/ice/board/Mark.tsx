/** What is drawn on one target, around 0, 0. */

import { oval, SUN } from "../../../kit";
import { VERB_PICTURES } from "../art/pictures";
import { Thing } from "../art/Thing";
import { DEEP, EMPTIED } from "../art/things";
import { TARGET_RADIUS, type Target } from "../input/targets";
import { bearing, type Hole } from "./layout";

const GLOW = "#ffe9a8";

/** A yellow ring with an ink edge. `radius` is to the outside of that edge. */
function Ring({ radius, fill }: { radius: number; fill: string }) {
  return (
    <>
      <circle r={radius - 7} fill={fill} stroke-width="14" data-middle />
      <circle r={radius - 7} fill="none" stroke={SUN} stroke-width="9" />
    </>
  );
}

/** For targets that come in dozens, so that the sea can be seen through them. */
function PaleRing({ fill }: { fill: string }) {
  return (
    <circle
      r={TARGET_RADIUS - 2.5}
      fill={fill}
      fill-opacity="0.6"
      stroke={SUN}
      stroke-width="5"
      data-middle
    />
  );
}

interface Props {
  target: Target;
  hacked: boolean;
  emptied: boolean;
  /** Where the player's figure stands. */
  figure: Hole | undefined;
}

/** Footprints that point away from the figure. */
function WalkMark({ target: { via, middle }, hacked, figure }: Props) {
  const turn = bearing(via[via.length - 1] ?? figure ?? middle, middle);
  const fill = hacked ? "none" : GLOW;
  return (
    <>
      {via.length ? <PaleRing fill={fill} /> : <Ring radius={TARGET_RADIUS} fill={fill} />}
      {hacked ? (
        <Thing name="move" x={20} y={20} size={36} turn={turn} />
      ) : (
        <Thing name="move" size={via.length ? 38 : 54} turn={turn} />
      )}
    </>
  );
}

/** The verb's picture. At a hacked hole it is shown coming down on that hole. */
function VerbPicture({ target: { event }, emptied }: Props) {
  const hole = (x: number) => <path d={oval(x, 17, 19, 11)} fill={emptied ? EMPTIED : DEEP} />;
  switch (event.do) {
    case "fish":
      return (
        <>
          {hole(7)}
          <Thing name="fish" x={-5} y={-3} size={58} />
        </>
      );
    case "freeze":
      return (
        <>
          {hole(0)}
          <Thing name="crystal" y={-9} size={48} />
        </>
      );
    case "reopen":
      return (
        <>
          <Thing name="crystal" x={-6} y={8} size={52} />
          <Thing name="calm" x={11} y={-11} size={46} />
        </>
      );
    default:
      return <Thing name={VERB_PICTURES[event.do]} size={event.do === "hack" ? 58 : 48} />;
  }
}

export function Mark(props: Props) {
  const { event, floe, wasted } = props.target;
  if (event.do === "step") return <WalkMark {...props} />;
  if (wasted)
    return <circle r={TARGET_RADIUS - 3} fill="none" stroke-dasharray="4 9" data-middle />;
  return (
    <>
      {event.do === "start" ? (
        <PaleRing fill={GLOW} />
      ) : (
        <Ring radius={floe ? 39 : TARGET_RADIUS} fill={GLOW} />
      )}
      <VerbPicture {...props} />
    </>
  );
}
