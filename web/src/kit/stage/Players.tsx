import { t } from "../../base/messages";
import { Avatar } from "../art/Avatar";
import { Icon } from "../art/Icon";
import { playerColour } from "../art/looks";
import type { Game, Player, Scene } from "../game";
import { useFit } from "../ui/fit";
import { textOf } from "../voice/narrator";
import { isTogether, standInLine } from "./lines";
import "./players.css";

/** A person's seat on another device: connected, gone for now, or not yet taken. */
export type Presence = "connected" | "away" | "invited";

/** A player's colours, as CSS variables. */
export function colourStyle(player: Player) {
  const { main, light } = playerColour(player, player.seat);
  return { "--main": main, "--light": light };
}

interface Props {
  game: Game;
  scene: Scene;
}

/** A player's name and, unless all play together, their score. */
export function NameAndScore({ game, scene, player }: Props & { player: Player }) {
  const { seat, name } = player;
  return (
    <>
      <bdi class="player-name" ref={useFit(name)}>
        {name}
      </bdi>
      {!isTogether(scene) && (
        <span class="player-score" role="img" aria-label={game.scoreText(scene, seat)}>
          <game.Score scene={scene} seat={seat} />
        </span>
      )}
    </>
  );
}

/** The one score of a game together. Any other game has none. */
export function SharedScore({ game, scene }: Props) {
  if (!isTogether(scene) || !game.SharedScore) return null;
  return (
    <div class="shared-score paper" role="img" aria-label={game.sharedScoreText?.(scene)}>
      <game.SharedScore scene={scene} />
    </div>
  );
}

/** What a player keeps to themselves in a game together, if anything. */
function OwnScore({ game, scene, seat }: Props & { seat: number }) {
  const text = isTogether(scene) && game.scoreText(scene, seat);
  if (!text || !game.OwnScore) return null;
  return (
    <span class="player-own" role="img" aria-label={text}>
      <game.OwnScore scene={scene} seat={seat} />
    </span>
  );
}

/** The easy robot's face, on a bot for which it has moved. */
function StandIn({ player }: { player: Player }) {
  if (!player.stand_ins) return null;
  const line = standInLine(player);
  return (
    <span class="player-badge" role="img" aria-label={textOf(line)} title={textOf(line)}>
      {line.picture}
    </span>
  );
}

/** Everyone's face and score. The player whose turn it is steps forward, with an arrow. */
export function Players(props: Props & { presence?: readonly (Presence | null)[] }) {
  const { game, scene, presence } = props;
  return (
    <div class="table-standing" data-together={isTogether(scene)}>
      <ol class="table-players" data-count={scene.players.length} aria-label={t("table-players")}>
        {scene.players.map((player) => {
          const { seat } = player;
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
                <OwnScore game={game} scene={scene} seat={seat} />
                <StandIn player={player} />
                {where && (
                  <span class="player-badge" role="img" aria-label={t(`table-presence-${where}`)}>
                    <Icon name={where === "connected" ? "device" : "offline"} />
                  </span>
                )}
              </span>
              <NameAndScore game={game} scene={scene} player={player} />
            </li>
          );
        })}
      </ol>
      <SharedScore game={game} scene={scene} />
    </div>
  );
}
