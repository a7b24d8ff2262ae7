import {
  box,
  Face,
  INK,
  inked,
  lookOf,
  oval,
  playerColour,
  Shapes,
  type Someone,
  WHITE,
} from "../../../kit";

/** A player in a parka of their colour, with their feet at 0, 0. About 95 units tall. */
export function Fisher({ player, seat }: { player: Someone; seat: number }) {
  const { main, dark } = playerColour(player, seat);
  return (
    <g {...inked(3)}>
      <Shapes
        of={[
          [oval(-11, -3, 10, 6) + oval(11, -3, 10, 6), INK],
          [oval(-27, -26, 8) + oval(27, -26, 8), dark],
          ["M-17-50h34Q27-34 27-12h-54Q-27-34-17-50z", main],
          [box(-29, -16, 58, 10, 5), WHITE],
          [oval(0, -58, 31, 28), main],
        ]}
      />
      <Face picture={lookOf(player, seat).picture} x={-32} y={-95} size={64} />
    </g>
  );
}
