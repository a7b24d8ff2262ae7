/**
 * The board for the keyboard and for screen readers. One button always holds the focus and takes
 * the arrow keys. Each open field, or animal to lift, also has a button, for readers without keys.
 */

import { useEffect, useRef, useState } from "preact/hooks";
import type { GameEvent } from "../../shell/game";
import { t } from "../../shell/languages/messages";
import { announce } from "../../shell/voice/narrator";
import { pixelOf } from "../scene/camera";
import { middleOf, stepOut, stepRound } from "../scene/fields";
import { bearingOf, type Point, poseOf, turned } from "../scene/space";
import { aimed } from "../sounds";
import type { BoardProps, Standing } from "../types";
import { placeText, standingText } from "../words";
import type { ViewProps } from "./FlatView";
import { type Hand, putAt } from "./hand";

/** Each arrow key's step: anticlockwise, and outward. */
const ARROWS: Record<string, readonly [round: number, out: number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const isPress = ({ key }: KeyboardEvent) => key === "Enter" || key === " ";

interface Choice {
  key: string;
  label: string;
  event: GameEvent;
  point: Point;
  pixel: Point;
}

interface Props extends ViewProps, Pick<BoardProps, "active" | "act" | "hint"> {
  hand: Hand;
}

function choicesOf({ position, moment, camera }: ViewProps) {
  const pixel = (x: number, y: number, z: number) =>
    pixelOf(camera, turned(moment.disc, [x, y, z]));
  const put = (point: Point, key = "aim"): Choice => ({
    key,
    label: t("pond-choice-put", {
      kind: position.in_hand?.kind ?? "",
      place: placeText(position, point),
    }),
    event: putAt(point),
    point,
    pixel: pixel(...point, 0),
  });
  const lift = (piece: Standing): Choice => {
    const { name, kind, pose } = piece;
    const [x, y, z] = poseOf(pose).at;
    const label = t("pond-choice-lift", { kind, place: standingText(position, piece) });
    return {
      key: name,
      label,
      event: { do: "lift", piece: name },
      point: [x, y],
      pixel: pixel(x, y, z),
    };
  };
  const lifts = position.pieces.filter(({ liftable }) => liftable).map(lift);
  const puts = position.fields.map((field) =>
    put(middleOf(position.disc, field), `field-${field}`),
  );
  return { put, all: [...puts, ...lifts.sort((a, b) => bearingOf(a.point) - bearingOf(b.point))] };
}

const placed = ([x, y]: Point) => ({ left: `${x}px`, top: `${y}px` });

export function Choices(props: Props) {
  const { position, camera, active, act, hint, hand } = props;
  const button = useRef<HTMLButtonElement>(null);
  const pressed = useRef(false);
  const [chosenKey, choose] = useState<unknown>();
  const { put, all } = choicesOf(props);
  const choices = active ? all : [];
  const putting = position.in_hand !== null;
  const current =
    active && hand.aim
      ? put(hand.aim.point)
      : (choices.find((c) => c.key === chosenKey) ?? choices[0]);

  const showGhost = () => {
    if (putting && current && !hand.aim && button.current?.matches(":focus-visible")) {
      hand.aimAt(current.point);
    }
  };
  useEffect(showGhost, [active]);
  useEffect(() => choose(hint?.piece), [hint]);

  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!current || !(arrow || isPress(event))) return;
    event.preventDefault();
    if (arrow) move(current, ...arrow);
    else if (event.repeat) return;
    else if (putting && hand.steady) {
      pressed.current = true;
      hand.aimAt(current.point);
      hand.press();
    } else act(current.event);
  };

  const move = (from: Choice, round: number, out: number) => {
    const next = putting
      ? put(round ? stepRound(position, from.point, round) : stepOut(position, from.point, out))
      : (choices[(choices.indexOf(from) + round + out + choices.length) % choices.length] ?? from);
    if (putting) hand.aimAt(next.point);
    else choose(next.key);
    aimed();
    announce(next.label);
  };

  const release = (then: () => void) => {
    if (pressed.current) then();
    pressed.current = false;
  };

  /** A click without a pointer comes from a screen reader. A pointer's is the board's to handle. */
  const onClick = (choice?: Choice) => (event: MouseEvent) => {
    if (choice && event.detail === 0) act(choice.event);
  };

  return (
    <div role="application" aria-label={t("pond-disc")}>
      <button
        ref={button}
        type="button"
        class="pond-cursor"
        style={{ ...placed(current?.pixel ?? camera.centre), "--size": `${50 * camera.scale}px` }}
        aria-label={current?.label ?? t("pond-disc")}
        aria-describedby="pond-keys"
        aria-disabled={!current}
        onFocus={showGhost}
        onKeyDown={onKeyDown}
        onKeyUp={(event) => isPress(event) && release(hand.letGo)}
        onBlur={() => release(hand.relax)}
        onClick={onClick(current)}
      />
      <p id="pond-keys" hidden>
        {t(putting ? "pond-keys-put" : "pond-keys-lift", { steady: String(hand.steady) })}
      </p>
      {choices.map((choice) => (
        <button
          key={choice.key}
          type="button"
          class="pond-choice"
          tabIndex={-1}
          data-choice={choice.key}
          style={placed(choice.pixel)}
          aria-label={choice.label}
          onClick={onClick(choice)}
        />
      ))}
    </div>
  );
}
