/** The holes as an unseen grid of buttons, for keyboards and screen readers. */

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../kit";
import type { Hole } from "../geometry/layout";
import { type Offer, targetOn } from "../input/targets";
import { holeText, moveText } from "../words/description";

interface Props extends Offer {
  /** Where the keyboard's cursor goes whenever this changes: the figure to play, or a hint. */
  home: Hole | undefined;
  onTap(hole: Hole): void;
  onAim(hole: Hole): void;
}

export function Holes({ layout, scene, targets, home, onTap, onAim }: Props) {
  const { grid } = layout;
  const element = useRef<HTMLTableElement>(null);
  const [cursor, setCursor] = useState("a1");

  const focus = (hole: Hole | undefined) =>
    element.current?.querySelector<HTMLElement>(`[data-hole="${hole?.name}"]`)?.focus();

  useEffect(() => {
    if (!home) return;
    setCursor(home.name);
    if (element.current?.querySelector(":focus-visible")) focus(home);
  }, [home?.name]);

  function labelOf(hole: Hole) {
    const target = targetOn(hole, targets);
    return holeText(hole, scene, target && moveText(target.event, target.via.length + 1));
  }

  function onFocus(hole: Hole) {
    setCursor(hole.name);
    onAim(hole);
  }

  function onKeyDown(event: KeyboardEvent, hole: Hole) {
    const { across, down } = hole;
    const all = grid.flat();
    const onward = [...all.slice(all.indexOf(hole) + 1), ...all.slice(0, all.indexOf(hole))];
    const useful = targets.filter(({ wasted }) => !wasted);
    const possible = onward.filter((other) => targetOn(other, useful.length ? useful : targets));
    const moves: Record<string, Hole | undefined> = {
      ArrowLeft: grid[down]?.[across - 1],
      ArrowRight: grid[down]?.[across + 1],
      ArrowUp: grid[down - 1]?.[across],
      ArrowDown: grid[down + 1]?.[across],
      PageDown: possible[0],
      PageUp: possible[possible.length - 1],
      Home: home,
    };
    if (!(event.key in moves) || event.altKey) return;
    event.preventDefault();
    focus(moves[event.key]);
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA builds its grid pattern on a table.
    <table class="ice-holes" role="grid" aria-label={t("ice-board")} ref={element}>
      <tbody>
        {grid.map((row) => (
          <tr key={row[0]?.name}>
            {row.map((hole) => (
              <td key={hole.name}>
                <button
                  type="button"
                  data-hole={hole.name}
                  data-can={targetOn(hole, targets)?.event.do}
                  aria-label={labelOf(hole)}
                  tabIndex={hole.name === cursor ? 0 : -1}
                  onFocus={() => onFocus(hole)}
                  onKeyDown={(event) => onKeyDown(event, hole)}
                  onClick={() => onTap(hole)}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
