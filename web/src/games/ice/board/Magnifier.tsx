/** Where the screen leaves the holes smaller than a fingertip, a button makes them bigger. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Button, t } from "../../../kit";
import { Picture } from "../art/Thing";
import { UNIT } from "./layout";

/** In pixels. */
const SMALL_HOLE = 44;
const MAGNIFIED_HOLE = 60;

const offered = signal(false);
const wanted = signal(false);

/** The scale to draw the board at, given the one at which all of it fits. */
export function useMagnifier(fitting: number) {
  const cramped = fitting * UNIT < SMALL_HOLE;
  useLayoutEffect(() => {
    offered.value = cramped;
  }, [cramped]);
  const magnified = cramped && wanted.value;
  return { magnified, scale: magnified ? MAGNIFIED_HOLE / UNIT : fitting };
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
