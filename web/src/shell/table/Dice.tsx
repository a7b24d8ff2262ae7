import { useEffect, useRef } from "preact/hooks";
import type { Die, Game } from "../game";
import { t } from "../languages/messages";
import { reducedMotion } from "../settings";
import "./dice.css";

export const TUMBLE_MS = 1000;

const SIDES = ["front", "right", "back", "left", "top", "bottom"];

/** One die as a cube. The face that is up is always the front, so a tumble ends where it began. */
function Cube(props: { die: Die; place: number; Face: Game["Face"]; tumbling: boolean }) {
  const { die, place, Face, tumbling } = props;
  const cube = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    const element = cube.current;
    if (!tumbling || !element || reducedMotion.peek()) return;
    const timing = { duration: TUMBLE_MS - 140 * place };
    const sign = place % 2 ? -1 : 1;
    const spun = `rotateX(${600 + 100 * Math.random()}deg) rotateY(${sign * 500}deg) rotateZ(${sign * 80}deg)`;
    element.animate(
      { transform: [spun, "rotateX(0) rotateY(0) rotateZ(0)"] },
      { ...timing, easing: "cubic-bezier(.2,.55,.35,1)" },
    );
    const bounces = [0, -70, 0, -28, 0, -8, 0].map((height, index) => ({
      transform: `translateY(${height}%)`,
      easing: index % 2 ? "ease-in" : "ease-out",
    }));
    element.parentElement?.animate(bounces, timing);
  }, [tumbling, place]);

  const up = Math.max(0, die.faces.indexOf(die.showing ?? ""));
  return (
    <span class="die" style={{ "--die": die.colour }}>
      <span class="die-cube" ref={cube}>
        {SIDES.map((side, index) => (
          <span key={side} class={`die-side die-${side}`}>
            <Face die={die.name} face={die.faces[(up + index) % die.faces.length] ?? ""} />
          </span>
        ))}
      </span>
    </span>
  );
}

interface Props {
  game: Game;
  dice: readonly Die[];
  /** Whether the faces that are up belong to this turn. */
  rolled: boolean;
  tumbling: boolean;
  /** What a tap does, while the dice are this device's to roll. */
  onRoll?: () => void;
}

/** The dice, as one button that is always there, so that the keyboard's focus can stay on it. */
export function Dice({ game, dice, rolled, tumbling, onRoll }: Props) {
  return (
    <button
      type="button"
      class="dice"
      data-rolled={rolled}
      aria-label={rolled ? t("table-dice-show", { faces: facesText(game, dice) }) : t("table-roll")}
      aria-disabled={!onRoll}
      onClick={onRoll}
    >
      {dice.map((die, place) => (
        <Cube key={die.name} die={die} place={place} Face={game.Face} tumbling={tumbling} />
      ))}
    </button>
  );
}

export function facesText(game: Game, dice: readonly Die[]): string {
  return dice.flatMap((die) => (die.showing ? game.faceText(die.name, die.showing) : [])).join("; ");
}
