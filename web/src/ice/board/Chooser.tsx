/** Pictures that ask which, beside a hole where several things are possible. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../shell/languages/messages";
import { Button } from "../../shell/ui/Button";
import { caption, narrate } from "../../shell/voice/narrator";
import { Picture } from "../art/Thing";
import { type Choice, pictureOf } from "./choices";
import type { Hole } from "./layout";

interface Props {
  hole: Hole;
  choices: Choice[];
  /** The verb that a hint or a lesson points at. */
  advised: string | undefined;
  onChoose(choice?: Choice): void;
}

const CLEARANCE = 6;

export function Chooser({ hole, choices, advised, onChoose }: Props) {
  const element = useRef<HTMLDivElement>(null);

  // The question stands in the caption for only as long as it is open.
  useLayoutEffect(() => {
    const earlier = caption.peek();
    const question = { id: "ice-which", picture: <Picture name="any" /> };
    narrate(question);
    return () => {
      if (caption.peek()?.id === question.id) caption.value = earlier;
    };
  }, []);

  // Beside the hole and never over it, so that a double tap does not choose.
  useLayoutEffect(() => {
    const bubble = element.current;
    const board = bubble?.parentElement;
    const button = board?.querySelector<HTMLElement>(`[data-hole="${hole.name}"]`);
    if (!bubble || !board || !button) return;
    const [frame, cell] = [board.getBoundingClientRect(), button.getBoundingClientRect()];
    const left = cell.left - frame.left + (cell.width - bubble.offsetWidth) / 2;
    const above = cell.top - frame.top - bubble.offsetHeight - CLEARANCE;
    bubble.style.left = `${Math.max(0, Math.min(left, frame.width - bubble.offsetWidth))}px`;
    bubble.style.top = `${above < 0 ? cell.bottom - frame.top + CLEARANCE : above}px`;
    bubble.querySelector("button")?.focus();
    return () => {
      if (bubble.contains(document.activeElement)) button.focus({ preventScroll: true });
    };
  }, [hole]);

  function onKeyDown(event: KeyboardEvent) {
    const { previousElementSibling, nextElementSibling } = event.target as HTMLElement;
    const neighbours: Record<string, Element | null> = {
      ArrowLeft: previousElementSibling,
      ArrowRight: nextElementSibling,
    };
    (neighbours[event.key] as HTMLElement | null)?.focus();
    if (event.key === "Escape") onChoose();
  }

  return (
    <div
      class="ice-chooser paper"
      role="dialog"
      aria-label={t("ice-which")}
      ref={element}
      onKeyDown={onKeyDown}
    >
      {choices.map((choice) => (
        <Button
          key={choice[0].do}
          big
          tone={choice[0].do === advised ? "sun" : "ice"}
          label={t("ice-verb", { verb: choice[0].do })}
          data-choice={choice[0].do}
          onClick={() => onChoose(choice)}
        >
          <Picture name={pictureOf(choice[0].do)} />
        </Button>
      ))}
    </div>
  );
}
