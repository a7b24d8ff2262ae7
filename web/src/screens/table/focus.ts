/** For a player at a keyboard, the focus follows the turn: to the dice, then to the board. */

let byKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  const note = () => {
    byKeyboard = type === "keydown";
  };
  addEventListener(type, note, true);
}

const TABBABLE = '[tabindex="0"], button:not([tabindex="-1"], :disabled)';

const tabbableIn = (place: string) =>
  document.querySelector<HTMLElement>(`${place} :is(${TABBABLE})`);

/** Move the focus to where the next action is, unless the player has taken it elsewhere. */
export function followTurn(awaits: string | null): void {
  const focused = document.activeElement;
  const inPlay =
    focused === document.body ||
    focused?.closest(".table-board, .actions, .dice-place, .control-end");
  if (!byKeyboard || !inPlay) return;
  if (awaits === "roll") document.querySelector<HTMLElement>(".dice")?.focus();
  else if (!focused?.closest(".table-board, .actions"))
    (tabbableIn(".table-board") ?? tabbableIn(".actions"))?.focus();
}
