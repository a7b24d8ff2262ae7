/** The holes as an unseen grid of buttons, for fingers, keyboards and screen readers. */

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shell/languages/messages";
import type { IceScene } from "../types";
import { holeText } from "../words";
import type { Choices } from "./choices";
import type { Hole, Layout } from "./layout";

interface Props {
  layout: Layout;
  scene: IceScene;
  choices: Choices;
  /** Where the keyboard's cursor goes whenever this changes: the figure to play, or a hint. */
  home: Hole | undefined;
  /** The hole at which pictures are asking which. */
  asked: string | null;
  onTap(hole: Hole): void;
}

export function Holes({ layout, scene, choices, home, asked, onTap }: Props) {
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

  function onKeyDown(event: KeyboardEvent, hole: Hole) {
    const { across, down } = hole;
    const all = grid.flat();
    const onward = [...all.slice(all.indexOf(hole) + 1), ...all.slice(0, all.indexOf(hole))];
    const possible = onward.filter(({ name }) => choices.has(name));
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
                  data-can={choices
                    .get(hole.name)
                    ?.map(([event]) => event.do)
                    .join(" ")}
                  aria-label={holeText(hole, scene, choices.get(hole.name))}
                  aria-expanded={hole.name === asked || undefined}
                  tabIndex={hole.name === cursor ? 0 : -1}
                  onFocus={() => setCursor(hole.name)}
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
