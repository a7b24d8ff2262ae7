import { type ComponentChildren, createContext, createPortal } from "preact";
import { useContext } from "preact/hooks";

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
