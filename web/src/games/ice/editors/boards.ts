/** Ways to change a board. Whether the result can be played is decided in Python. */

export const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
export const LONGEST_SIDE = 26;

const HOLES_A_FLOE = 4;

/** A new sea of floes laid like bricks, as near to four holes each as the letters allow. */
export function freshBoard(columns: number, rows: number): string[] {
  const floes = Math.min(LETTERS.length, Math.max(4, (columns * rows) / HOLES_A_FLOE));
  const bands = Math.max(1, Math.min(rows, Math.round(Math.sqrt((floes * rows) / columns))));
  const inBand = Math.max(1, Math.min(columns, Math.floor(floes / bands)));
  return Array.from({ length: rows }, (_, row) => {
    const band = Math.floor((row * bands) / rows);
    const shift = columns > 2 * inBand ? band % 2 : 0;
    const brick = (column: number) => Math.floor((Math.max(0, column - shift) * inBand) / columns);
    return Array.from(
      { length: columns },
      (_, column) => LETTERS[band * inBand + brick(column)],
    ).join("");
  });
}

export const painted = (rows: readonly string[], column: number, row: number, letter: string) =>
  rows.map((text, at) =>
    at === row ? text.slice(0, column) + letter + text.slice(column + 1) : text,
  );
