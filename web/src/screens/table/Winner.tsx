import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go } from "../../base/routes";
import { playAgain } from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { hasPart } from "../../client/seats";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Problem } from "../../kit/ui/Problem";
import { afterTutorial } from "../setup/afterTutorial";
import type { Controller } from "./controller";
import { reasons, tellOutcome, verdict } from "./outcome";
import { SharedScore } from "./Players";
import { Confetti, Podium, Reasons } from "./Podium";
import { isTogether } from "./scenes";
import { comfort, fanfare, fanfareTogether } from "./sounds";
import "./winner.css";

function WinnerDialog({ controller, onClose }: { controller: Controller; onClose(): void }) {
  const { game } = controller.stage;
  const scene = controller.stage.scene.value;
  const room = controller.live.room.value;
  const { attempt, problem } = useAttempt();
  const cheer = verdict(scene);
  const title = t(`${cheer.id}.title`, cheer.variables);

  // Every device, this one too, goes to the new room when the old room's `next` names it.
  const again = () => attempt(() => playAgain(room.id).then(() => controller.live.refresh()));

  return (
    <Dialog class="winner" title={title} onClose={onClose}>
      {scene.winners.length > 0 && <Confetti />}
      <Podium game={game} scene={scene} />
      <SharedScore game={game} scene={scene} />
      <Reasons lines={reasons(controller.stage)} />
      <Problem>{problem}</Problem>
      <div class="buttons">
        <Button icon="home" label={t("ui-home")} onClick={() => go()} />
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
    controller.stage.pause().then(() => {
      if (!here) return;
      setOpen(true);
      const scene = controller.stage.scene.peek();
      if (!isTogether(scene)) fanfare();
      else if (scene.winners.length) fanfareTogether();
      else comfort();
      tellOutcome(controller.stage, () => here);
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
        icon={controller.stage.scene.value.winners.length ? "crown" : "heart"}
        label={t("winner-show")}
        big
        tone="sun"
        onClick={() => setOpen(true)}
      />
      {open && <WinnerDialog controller={controller} onClose={() => setOpen(false)} />}
    </>
  );
}
