import { Avatar } from "../art/Avatar";
import { Icon } from "../art/Icon";
import { playerColour } from "../art/looks";
import type { Game, Player, Scene } from "../game";
import { t } from "../languages/messages";
import type { Presence } from "./presence";

/** A player's colours, as CSS variables. */
export function colourStyle(player: Player) {
  const { main, light } = playerColour(player, player.seat);
  return { "--main": main, "--light": light };
}

interface Props {
  game: Game;
  scene: Scene;
  presence?: readonly (Presence | null)[];
}

/** Everyone's face and score. The player whose turn it is steps forward, with an arrow. */
export function Players({ game, scene, presence }: Props) {
  return (
    <ol class="table-players" data-count={scene.players.length} aria-label={t("table-players")}>
      {scene.players.map((player) => {
        const { seat, name } = player;
        const where = presence?.[seat];
        return (
          <li
            key={seat}
            class="player"
            style={colourStyle(player)}
            aria-current={seat === scene.turn}
            data-presence={where}
          >
            <span class="player-face">
              <Avatar player={player} seat={seat} />
              {where && (
                <span class="player-badge" role="img" aria-label={t(`table-presence-${where}`)}>
                  <Icon name={where === "connected" ? "device" : "offline"} />
                </span>
              )}
            </span>
            <bdi class="player-name">{name}</bdi>
            <span class="player-score" role="img" aria-label={game.scoreText(scene, seat)}>
              <game.Score scene={scene} seat={seat} />
            </span>
          </li>
        );
      })}
    </ol>
  );
}
