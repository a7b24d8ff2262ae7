/** The pond in three dimensions, where the browser can draw them. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Camera } from "../scene/camera";
import type { View } from "../scene/snapshot";
import type { CanvasBox } from "../solid/matrices";
import type { Painter } from "../solid/painter";

/** How far from the pivot's pixel a flying or swimming animal can get, in millimetres. */
const REACH = { aside: 190, above: 165, below: 185 };

/** If three.js takes longer than this to arrive, the game is played flat until it does. */
const LOAD_TIMEOUT_MS = 5000;

/** While loading, the flat drawing stands where the solid one will, and takes no taps. */
export type ViewMode = "loading" | "solid" | "flat";

/** The canvas reaches beyond the board's box, so that no animal is cut off on its way. */
function canvasBoxOf({ width, centre, scale }: Camera): CanvasBox {
  const aside = Math.round(Math.min(REACH.aside * scale, width / 2 + 24));
  const [above, below] = [Math.round(REACH.above * scale), Math.round(REACH.below * scale)];
  const [left, top] = [Math.round(centre[0]) - aside, Math.round(centre[1]) - above];
  return { left, top, width: 2 * aside, height: above + below };
}

interface Props extends View {
  mode: ViewMode;
  /** Told when WebGL is ready, is missing, is lost, or comes back. */
  onChange(mode: ViewMode): void;
}

export function SolidView({ position, snapshot, camera, mode, onChange }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painter, setPainter] = useState<Painter | null>(null);
  const { radius } = position.disc;

  useEffect(() => {
    const element = canvas.current;
    const context = element?.getContext("webgl2", { stencil: true, powerPreference: "low-power" });
    if (!element || !context) return onChange("flat");
    let made: Painter | undefined;
    let wanted = true;
    const follow = (event?: Event) => {
      event?.preventDefault(); // Otherwise a lost context never comes back.
      if (wanted) onChange(made && !context.isContextLost() ? "solid" : "flat");
    };
    const start = async () => {
      try {
        const { Painter } = await import("../solid/painter");
        if (wanted && !context.isContextLost()) made ??= new Painter(element, context, radius);
      } catch (error) {
        console.warn("The pond stays flat:", error);
      }
      setPainter(made ?? null);
      follow();
    };
    element.addEventListener("webglcontextlost", follow);
    element.addEventListener("webglcontextrestored", start);
    const timeout = setTimeout(follow, LOAD_TIMEOUT_MS);
    start();
    return () => {
      clearTimeout(timeout);
      wanted = false;
      made?.dispose();
    };
  }, [onChange, radius]);

  const box = canvasBoxOf(camera);
  const shown = mode === "solid";
  // A step can change the picture several times before the screen is painted: draw the last one.
  const pending = useRef<(() => void) | null>(null);
  useLayoutEffect(() => {
    if (!shown || !painter) return;
    if (!pending.current) {
      requestAnimationFrame(() => {
        if (canvas.current) pending.current?.();
        pending.current = null;
      });
    }
    pending.current = () => painter.draw({ position, snapshot, camera }, canvasBoxOf(camera));
  }, [painter, shown, position, snapshot, camera]);

  const style = Object.fromEntries(Object.entries(box).map(([side, px]) => [side, `${px}px`]));
  return <canvas ref={canvas} class="pond-canvas" style={style} hidden={!shown} />;
}
