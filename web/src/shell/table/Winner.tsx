import { useEffect, useState } from "preact/hooks";
import { playAgain } from "../api";
import { Avatar } from "../art/Avatar";
import { Icon } from "../art/Icon";
import { t } from "../languages/messages";
import { go } from "../routes";
import { useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { narrate } from "../voice/narrator";
import type { Controller } from "./controller";
import { colourStyle } from "./Players";
import { fanfare } from "./sounds";
import type { Stage } from "./stage";
import { verdict } from "./verdict";
import "./winner.css";

const CONFETTI = ["--sun", "--coral", "--meadow", "--sea", "--paper"];

const endingOf = ({ cover, scene }: Stage) => ({
  id: `${cover.name}-ending-${scene.peek().ending}`,
});

function Confetti() {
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

function Party({ controller, onClose }: { controller: Controller; onClose(): void }) {
  const { game } = controller.stage;
  const scene = controller.stage.scene.value;
  const room = controller.live.room.value;
  const { attempt, problem } = useAttempt();
  const cheer = verdict(scene);
  const title = t(`${cheer.id}.title`, cheer.variables);

  // The new room is announced by the old one, which takes every device there, this one too.
  const again = () => attempt(() => playAgain(room.id).then(() => controller.live.refresh()));

  return (
    <Dialog class="winner" title={title} onClose={onClose}>
      <Confetti />
      <ul class="winner-podium">
        {scene.players.map((player) => {
          const { seat, name } = player;
          const won = scene.winners.includes(seat);
          return (
            <li key={seat} data-won={won} style={{ ...colourStyle(player), "--seat": seat }}>
              <span class="winner-face">
                <Icon name={won ? "crown" : "star"} />
                <Avatar player={player} seat={seat} />
              </span>
              <span class="winner-block">
                <bdi class="player-name">{name}</bdi>
                <span class="player-score" role="img" aria-label={game.scoreText(scene, seat)}>
                  <game.Score scene={scene} seat={seat} />
                </span>
              </span>
            </li>
          );
        })}
      </ul>
      <p class="winner-words">
        {t(endingOf(controller.stage).id)} {t("winner-cheer")}
      </p>
      <Problem>{problem}</Problem>
      <div class="buttons">
        <Button icon="home" label={t("table-home")} onClick={() => go()} />
        {room.tutorial ? (
          <Button
            icon="play"
            label={t("winner-real-game")}
            captioned
            big
            tone="meadow"
            autofocus
            onClick={() => go("setup", room.game)}
          />
        ) : (
          (room.you.host || room.you.seats.length > 0) && (
            <Button
              icon="again"
              label={t("winner-again")}
              captioned
              big
              tone="meadow"
              autofocus
              onClick={again}
            />
          )
        )}
        <Button icon="watch" label={t("winner-replay")} onClick={() => go("replay", room.id)} />
      </div>
    </Dialog>
  );
}

/** The end of a game. It waits for the last line, and can be put aside to look at the board. */
export function Winner({ controller }: { controller: Controller }) {
  const [open, setOpen] = useState<boolean>();
  useEffect(() => {
    let here = true;
    controller.stage.pause().then(async () => {
      if (!here) return;
      setOpen(true);
      fanfare();
      const scene = controller.stage.scene.peek();
      await narrate(endingOf(controller.stage));
      if (here) narrate(verdict(scene));
    });
    return () => {
      here = false;
    };
  }, [controller]);
  if (open === undefined) return null;
  return (
    <>
      <Button
        class="winner-reopen"
        icon="crown"
        label={t("winner-show")}
        big
        tone="sun"
        onClick={() => setOpen(true)}
      />
      {open && <Party controller={controller} onClose={() => setOpen(false)} />}
    </>
  );
}
