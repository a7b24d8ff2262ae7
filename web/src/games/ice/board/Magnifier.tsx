/** Where the screen leaves the holes smaller than a fingertip, a button makes them bigger. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, type Point, t } from "../../../kit";
import { Picture } from "../art/Thing";
import { UNIT } from "../geometry/layout";

/** In pixels. */
const SMALL_HOLE = 44;
const MAGNIFIED_HOLE = 60;

const offered = signal(false);
const wanted = signal(false);

/**
 * The scale to draw the board at, given the one at which all of it fits. A magnified board scrolls
 * in `lens`, with `middle` in its middle. A scan needs all of the board in view.
 */
export function useMagnifier(fitting: number, middle: Point | undefined, scanning: boolean) {
  const lens = useRef<HTMLDivElement>(null);
  const cramped = fitting * UNIT < SMALL_HOLE && !scanning;
  const magnified = cramped && wanted.value;
  const scale = magnified ? MAGNIFIED_HOLE / UNIT : fitting;
  useLayoutEffect(() => {
    offered.value = cramped;
  }, [cramped]);
  useLayoutEffect(() => {
    const box = lens.current;
    if (!box || !middle) return;
    box.scrollTo(middle.x * scale - box.clientWidth / 2, middle.y * scale - box.clientHeight / 2);
  }, [middle, scale]);
  return { lens, magnified, scale };
}

export function Magnifier() {
  if (!offered.value) return null;
  return (
    <Button
      class="ice-magnifier"
      label={t("ice-magnify")}
      aria-pressed={wanted.value}
      onClick={() => {
        wanted.value = !wanted.value;
      }}
    >
      <Picture name="lens" />
    </Button>
  );
}
