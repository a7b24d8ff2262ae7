import type { ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import { INK, inked, type Point, type RuleEditor, SEA, t, useHands } from "../../../kit";
import { cutFloes } from "../geometry/floes";
import { layOut, UNIT } from "../geometry/layout";

const HOLES_A_FLOE = 4;

/** A new sea of floes laid like bricks, as near to four holes each as the letters allow. */
export function freshBoard(columns: number, rows: number, letters: string[]): string[] {
  const floes = Math.min(letters.length, Math.max(4, (columns * rows) / HOLES_A_FLOE));
  const bands = Math.max(1, Math.min(rows, Math.round(Math.sqrt((floes * rows) / columns))));
  const inBand = Math.max(1, Math.min(columns, Math.floor(floes / bands)));
  return Array.from({ length: rows }, (_, row) => {
    const band = Math.floor((row * bands) / rows);
    const shift = columns > 2 * inBand ? band % 2 : 0;
    const brick = (column: number) => Math.floor((Math.max(0, column - shift) * inBand) / columns);
    return Array.from(
      { length: columns },
      (_, column) => letters[band * inBand + brick(column)],
    ).join("");
  });
}

const painted = (rows: readonly string[], column: number, row: number, letter: string) =>
  rows.map((text, at) =>
    at === row ? text.slice(0, column) + letter + text.slice(column + 1) : text,
  );

const tint = (letter: string) => `hsl(${letter.charCodeAt(0) * 137} 75% 88%)`;

/** The sea as a picture to paint floes on, and as rows of letters to type. */
export function BoardEditor({ rule, value, onChange }: ComponentProps<RuleEditor>) {
  const [letters, longest] = [rule.choices, rule.high ?? 0];
  const sides = Array.from({ length: longest }, (_, side) => side + 1);
  const sea = useRef<SVGSVGElement>(null);
  const [brush, setBrush] = useState("A");
  const rows = value.slice(0, longest).map((row) => row.slice(0, longest).toUpperCase());
  const [wide, high] = [rows[0]?.length || 1, rows.length || 1];
  const layout = layOut(rows, wide / high);

  function paint({ x, y }: Point) {
    const box = sea.current?.getBoundingClientRect();
    const column = Math.floor((x / (box?.width ?? 1)) * wide);
    const row = Math.floor((y / (box?.height ?? 1)) * high);
    const there = rows[row]?.[column];
    if (there && there !== brush) onChange(painted(value, column, row, brush));
  }

  /** A mouse paints as it drags. A finger only paints by tapping, since its swipe is a scroll. */
  function onMouse({ pointerType, buttons, clientX, clientY }: PointerEvent) {
    const box = sea.current?.getBoundingClientRect();
    if (box && pointerType === "mouse" && buttons === 1)
      paint({ x: clientX - box.x, y: clientY - box.y });
  }

  useHands(sea, { onTap: paint });

  const menu = (
    id: string,
    chosen: string | number,
    options: (string | number)[],
    choose: (option: string) => void,
  ) => (
    <label>
      {t(`ice-edit-${id}`)}
      <select value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );

  return (
    <div class="ice-layout">
      <div>
        {menu("columns", wide, sides, (columns) =>
          onChange(freshBoard(Number(columns), high, letters)),
        )}
        {menu("rows", high, sides, (count) => onChange(freshBoard(wide, Number(count), letters)))}
        {menu("brush", brush, letters, setBrush)}
      </div>
      <svg
        viewBox={`0 0 ${wide * UNIT} ${high * UNIT}`}
        style={{
          width: `min(100%, ${Math.min(wide * 48, (wide / high) * 620)}px)`,
          background: SEA,
        }}
        role="img"
        aria-label={t("ice-board")}
        ref={sea}
        data-repeats
        onPointerMove={onMouse}
      >
        {cutFloes(layout).map(({ letter, outline }) => (
          <path
            key={letter}
            d={outline}
            fill={tint(letter)}
            {...inked(letter === brush ? 11 : 3)}
          />
        ))}
        {[...layout.holes.values()].map(({ name, floe, x, y }) => (
          <text key={name} x={x} y={y + 17} font-size="50" text-anchor="middle" fill={INK}>
            {floe}
          </text>
        ))}
      </svg>
      <label>
        {t("ice-edit-letters")}
        <textarea
          rows={Math.min(high, 10)}
          cols={Math.max(wide + 2, 12)}
          wrap="off"
          spellcheck={false}
          defaultValue={value.join("\n")}
          ref={(area) => {
            // The text is not rewritten while it is typed in, which would move the cursor.
            if (area && area !== document.activeElement) area.value = value.join("\n");
          }}
          onInput={(event) => onChange(event.currentTarget.value.split(/\s+/).filter(Boolean))}
        />
      </label>
    </div>
  );
}
