/** What a board uses to animate steps, to place its own buttons, and to offer moves to switches. */
import { type ComponentChildren, createContext, createPortal } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { BoardProps, GameTypes, Step } from "./game";

/** Animate each step that the stage plays. `closed` is aborted once the step is no longer shown. */
export function useAnimator<G extends GameTypes>(
  { playing }: Pick<BoardProps<G>, "playing">,
  animate: (step: Step<G>, closed: AbortSignal) => Promise<void>,
): void {
  useLayoutEffect(() => {
    if (!playing) return;
    const closing = new AbortController();
    // A picture that fails must not end the game.
    animate(playing.step, closing.signal).catch(console.error).then(playing.done);
    return () => closing.abort();
  }, [playing]);
}

/** The element among the controls that belongs to the board. A replay has none. */
export const ActionsPlace = createContext<Element | null>(null);

/**
 * A board's own controls, drawn in a place beside the dice that never moves or changes size. The
 * place is a centred flex row, `--action` high and at least three times as wide.
 */
export function Actions({ children }: { children: ComponentChildren }) {
  const place = useContext(ActionsPlace);
  return place && createPortal(children, place);
}

/**
 * A place on the board where the scan can rest: a choice, or a group of them. Its label is spoken,
 * and differs from its siblings'. Its outline is an SVG path; a group without one shows its members'.
 */
export type Spot =
  | { label: string; outline: string; onPick(): void; onRest?(): void }
  | { label: string; outline?: string; members: readonly Spot[] };

function drawn(spot: Spot) {
  const { label, outline } = spot;
  if ("members" in spot) {
    return (
      <g key={label} data-group aria-label={label}>
        {outline && <path d={outline} />}
        {spot.members.map(drawn)}
      </g>
    );
  }
  const handlers = { onClick: spot.onPick, onscanned: spot.onRest };
  return <path key={label} data-spot aria-label={label} d={outline} {...handlers} />;
}

/**
 * The board's choices for the scan, the best first. It fills the nearest positioned element, and
 * its outlines are in pixels unless it has a `viewBox`.
 */
export function Spots({ of, viewBox }: { of: readonly Spot[]; viewBox?: string }) {
  return (
    <svg class="spots" viewBox={viewBox} data-scan="usual" aria-hidden="true">
      {of.map(drawn)}
    </svg>
  );
}
