import { useEffect, useRef } from "preact/hooks";
import { t } from "../../base/messages";
import { reducedMotion } from "../../base/settings";
import type { Die, Game } from "../game";
import { Pointer } from "../hands/Pointer";
import { type Stage, TUMBLE_MS } from "./stage";
import "./dice.css";

const SIDES = ["front", "right", "back", "left", "top", "bottom"];

interface CubeProps {
  die: Die;
  place: number;
  Face: Game["Face"];
  tumbling: boolean;
  /** Undefined unless one of the dice is chosen. */
  chosen?: boolean;
}

/** One die as a cube. The face that is up is always the front, so a tumble ends where it began. */
function Cube({ die, place, Face, tumbling, chosen }: CubeProps) {
  const cube = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    const element = cube.current;
    if (!tumbling || !element || reducedMotion.peek()) return;
    const timing = { duration: TUMBLE_MS - 140 * place };
    const sign = place % 2 ? -1 : 1;
    const spun = `rotateX(${600 + 100 * Math.random()}deg) rotateY(${sign * 500}deg) rotateZ(${sign * 80}deg)`;
    element.animate(
      { transform: [spun, "rotateX(-13deg) rotateY(-13deg) rotateZ(0)"] },
      { ...timing, easing: "cubic-bezier(.2,.55,.35,1)" },
    );
    const bounces = [0, -70, 0, -28, 0, -8, 0].map((height, index) => ({
      transform: `translateY(${height}%)`,
      easing: index % 2 ? "ease-in" : "ease-out",
    }));
    element.parentElement?.animate(bounces, timing);
  }, [tumbling, place]);

  const faces = [...new Set(die.showing ? [die.showing, ...die.faces] : die.faces)];
  return (
    <span class="die" data-chosen={chosen} style={{ "--die": die.colour }}>
      <span class="die-cube" ref={cube}>
        {SIDES.map((side, index) => (
          <span key={side} class={`die-side die-${side}`}>
            <Face die={die.name} face={faces[index % faces.length] ?? ""} />
          </span>
        ))}
      </span>
    </span>
  );
}

interface Props {
  stage: Stage;
  /** The name of the die that stands out. */
  chosen?: string;
  /** Given while the dice are this device's to roll. */
  onRoll?(): void;
}

/** The dice, as one button that is always there, so that the keyboard's focus can stay on it. */
export function Dice({ stage, chosen, onRoll }: Props) {
  const { game, dice } = stage;
  const rolling = stage.rolling.value !== null;
  const rolled =
    rolling || (stage.scene.value.awaits !== "roll" && dice.some((die) => die.showing));
  const label = rolled ? t("table-dice-show", { faces: stage.facesText }) : t("table-roll");
  return (
    <button
      type="button"
      class="dice"
      data-rolled={rolled}
      aria-label={label}
      aria-disabled={!onRoll}
      onClick={onRoll}
    >
      {dice.map((die, place) => (
        <Cube
          key={die.name}
          die={die}
          place={place}
          Face={game.Face}
          tumbling={rolling}
          chosen={chosen ? die.name === chosen : undefined}
        />
      ))}
      {onRoll && <Pointer />}
    </button>
  );
}
