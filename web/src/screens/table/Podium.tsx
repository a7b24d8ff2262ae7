import { Avatar } from "../../kit/art/Avatar";
import { Icon } from "../../kit/art/Icon";
import type { Game, Line, Scene } from "../../kit/game";
import { useFit } from "../../kit/ui/fit";
import { textOf } from "../../kit/voice/narrator";
import { colourStyle, NameAndScore } from "./Players";
import "./podium.css";

const CONFETTI = ["--sun", "--coral", "--meadow", "--sea", "--paper"];

export function Confetti() {
  // The golden ratio scatters evenly, and the same at every render.
  const scatter = (index: number, salt: number) => (index * salt * 0.618034) % 1;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 44 }, (_, index) => (
        <i
          key={index}
          style={{
            left: `${100 * scatter(index, 1)}%`,
            background: `var(${CONFETTI[index % CONFETTI.length]})`,
            animationDelay: `${2.2 * scatter(index, 7)}s`,
            animationDuration: `${2.4 + 1.6 * scatter(index, 3)}s`,
          }}
        />
      ))}
    </div>
  );
}

/** Everyone on a block: winners with a crown, the others with a star, or hearts if nobody won. */
export function Podium({ game, scene }: { game: Game; scene: Scene }) {
  const consolation = scene.winners.length ? "star" : "heart";
  return (
    <ul class="winner-podium">
      {scene.players.map((player) => {
        const { seat } = player;
        const won = scene.winners.includes(seat);
        return (
          <li key={seat} data-won={won} style={{ ...colourStyle(player), "--seat": seat }}>
            <span class="winner-face">
              <Icon name={won ? "crown" : consolation} />
              <Avatar player={player} seat={seat} />
            </span>
            <span class="winner-block">
              <NameAndScore game={game} scene={scene} player={player} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Reasons({ lines }: { lines: readonly Line[] }) {
  return (
    <ul class="winner-reasons" ref={useFit(lines.map(textOf).join())}>
      {lines.map((line) => (
        <li key={line.id}>
          <span aria-hidden="true">{line.picture}</span>
          {textOf(line)}
        </li>
      ))}
    </ul>
  );
}
