/** The end of a game: the podium, the reasons, and what to do next. */
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go } from "../../base/routes";
import { playAgain } from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { hasPart } from "../../client/seats";
import { Avatar } from "../../kit/art/Avatar";
import { Icon } from "../../kit/art/Icon";
import type { Game, Line, Scene } from "../../kit/game";
import { comfort, fanfare, fanfareTogether } from "../../kit/sound/sounds";
import { isTogether, reasons, verdict } from "../../kit/stage/lines";
import { colourStyle, NameAndScore, SharedScore } from "../../kit/stage/Players";
import { Button } from "../../kit/ui/Button";
import { Confetti } from "../../kit/ui/Confetti";
import { Dialog } from "../../kit/ui/Dialog";
import { ErrorMessage } from "../../kit/ui/ErrorMessage";
import { useFit } from "../../kit/ui/fit";
import { textOf } from "../../kit/voice/narrator";
import { afterTutorial } from "../../parts/tutorial";
import type { Controller } from "./controller";
import { keepAnswer, Suggestion, suggestionFor } from "./Suggestion";
import "./winner.css";

/** Everyone on a block: winners with a crown and the others with a star, unless nobody won. */
function Podium({ game, scene }: { game: Game; scene: Scene }) {
  return (
    <ul class="winner-podium">
      {scene.players.map((player) => {
        const { seat } = player;
        const won = scene.winners.includes(seat);
        return (
          <li key={seat} data-won={won} style={{ ...colourStyle(player), "--seat": seat }}>
            <span class="winner-face">
              {scene.winners.length > 0 && <Icon name={won ? "crown" : "star"} />}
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

function Reasons({ lines }: { lines: readonly Line[] }) {
  return (
    <ul class="winner-reasons" ref={useFit(lines.map(textOf).join())}>
      {lines.map((line) => (
        <li key={textOf(line)}>
          <span aria-hidden="true">{line.picture}</span>
          {textOf(line)}
        </li>
      ))}
    </ul>
  );
}

function WinnerDialog({ controller, onClose }: { controller: Controller; onClose(): void }) {
  const { game } = controller.stage;
  const scene = controller.stage.scene.value;
  const room = controller.live.room.value;
  const { attempt, errorMessage } = useAttempt();
  const [suggested, setSuggested] = useState<number[] | null>(null);
  const won = scene.winners.length > 0;
  const cheer = verdict(scene);
  const title = t(`${cheer.id}.title`, cheer.variables);

  // Every device, this one too, goes to the new room when the old room's `next` names it.
  async function start(help: number[] | null) {
    await playAgain(room.id, help ? { help } : undefined);
    await controller.live.refresh();
  }
  const again = () =>
    attempt(async () => {
      const counts = await suggestionFor(room);
      if (counts) setSuggested(counts);
      else await start(null);
    });
  const answer = (counts: number[] | null) =>
    attempt(async () => {
      setSuggested(null);
      await keepAnswer(room, counts);
      await start(counts);
    });
  function watch() {
    const child = controller.child.peek();
    go("replay", room.id, ...(child?.access.scanning ? [child.id] : []));
  }

  return (
    <>
      <Dialog class={won ? "winner" : "winner winner-nobody"} title={title} onClose={onClose}>
        {won && <Confetti />}
        <div class="winner-standing">
          <Podium game={game} scene={scene} />
          <SharedScore game={game} scene={scene} />
        </div>
        <Reasons lines={reasons(game, scene)} />
        <ErrorMessage>{errorMessage}</ErrorMessage>
        <div class="buttons">
          <Button icon="home" label={t("ui-home")} data-exit onClick={() => go()} />
          {room.tutorial ? (
            <Button
              icon="play"
              label={t("winner-real-game")}
              captioned
              big
              tone="meadow"
              autofocus
              onClick={() => afterTutorial(room)}
            />
          ) : (
            hasPart(room) && (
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
          <Button icon="watch" label={t("winner-replay")} onClick={watch} />
        </div>
      </Dialog>
      {suggested && (
        <Suggestion
          room={room}
          counts={suggested}
          onAnswer={answer}
          onClose={() => setSuggested(null)}
        />
      )}
    </>
  );
}

/** The dialog waits for the last line, and can be put aside to look at the board. */
export function Winner({ controller }: { controller: Controller }) {
  const [open, setOpen] = useState<boolean>();
  useEffect(() => {
    let here = true;
    controller.stage.pause().then(() => {
      if (!here) return;
      setOpen(true);
      const scene = controller.stage.scene.peek();
      if (!isTogether(scene)) fanfare();
      else if (scene.winners.length) fanfareTogether();
      else comfort();
      controller.stage.tellOutcome(() => here);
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
        icon={controller.stage.scene.value.winners.length ? "crown" : "moon"}
        label={t("winner-show")}
        big
        tone="sun"
        onClick={() => setOpen(true)}
      />
      {open && <WinnerDialog controller={controller} onClose={() => setOpen(false)} />}
    </>
  );
}
