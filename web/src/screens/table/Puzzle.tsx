/** A puzzle at the table: its goal, the dice to come, and what follows a miss or a solution. */
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../base/messages";
import { go, redirect } from "../../base/routes";
import { openPuzzle, type Room } from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { Avatar } from "../../kit/art/Avatar";
import { Icon } from "../../kit/art/Icon";
import type { Scene } from "../../kit/game";
import { Pointer } from "../../kit/hands/Pointer";
import { comfort, fanfareTogether, solved } from "../../kit/sound/sounds";
import type { LoadedGame, Stage } from "../../kit/stage/stage";
import { Button } from "../../kit/ui/Button";
import { Confetti } from "../../kit/ui/Confetti";
import { Dialog } from "../../kit/ui/Dialog";
import { ErrorMessage } from "../../kit/ui/ErrorMessage";
import { useFit } from "../../kit/ui/fit";
import { textOf } from "../../kit/voice/narrator";
import { friendsOf } from "../../parts/lineUp";
import type { Controller } from "./controller";
import { Play } from "./Play";
import "./puzzle.css";

interface Props {
  controller: Controller;
  puzzle: NonNullable<Room["puzzle"]>;
}

function tellGoal(stage: Stage): void {
  const goal = stage.game.puzzles?.goal(stage.scene.peek());
  if (goal) stage.tell(goal);
}

/** Each roll that is still to come, as small dice. */
function DiceToCome({ game, scene }: { game: LoadedGame; scene: Scene }) {
  const rolls = (scene.puzzle?.rolls ?? []).map((roll) =>
    game.dice(scene).map((die) => ({ ...die, face: String(roll[die.name]) })),
  );
  if (!rolls.length) return null;
  const faces = rolls.map((dice) => dice.map(({ name, face }) => game.faceText(name, face)));
  const label = t("puzzle-dice", { faces: faces.map((roll) => roll.join(", ")).join("; ") });
  return (
    <span class="puzzle-rolls" role="img" aria-label={label}>
      {rolls.map((dice, place) => (
        <span key={place}>
          {dice.map(({ name, face, colour }) => (
            <span key={name} style={{ background: colour }}>
              <game.Face die={name} face={face} />
            </span>
          ))}
        </span>
      ))}
    </span>
  );
}

/** The goal, in place of the scores. A tap says it again. */
function Goal({ stage }: { stage: Stage }) {
  const scene = stage.scene.value;
  const goal = stage.game.puzzles?.goal(scene);
  const text = goal ? textOf(goal) : "";
  return (
    <div class="table-standing puzzle-standing" data-scan="last">
      <button type="button" class="pressable puzzle-goal" onClick={() => tellGoal(stage)}>
        <span aria-hidden="true">{goal?.picture}</span>
        <span ref={useFit(text)}>{text}</span>
      </button>
      <DiceToCome game={stage.game} scene={scene} />
    </div>
  );
}

/** The child's face under a crown, with the way back to her path. */
function StageFinished({ scene, onLeave }: { scene: Scene; onLeave(): void }) {
  return (
    <Dialog class="puzzle-stage" title={t("puzzle-stage-finished")} onClose={onLeave}>
      <Confetti />
      <span class="puzzle-stage-face">
        <Icon name="crown" />
        <Avatar player={scene.players[0] ?? {}} seat={0} />
      </span>
      <div class="buttons">
        <Button icon="next" label={t("puzzle-path")} tone="meadow" big autofocus onClick={onLeave}>
          <Pointer />
        </Button>
      </div>
    </Dialog>
  );
}

/** In a stage's first puzzle, the hand points at each move unasked, and again after a stray tap. */
function usePointingHand({ controller, puzzle }: Props): void {
  const { version } = controller.live.room.value;
  const due = puzzle.opens_stage && controller.turn.value.active && !controller.thinking.value;
  const isPointing = controller.hint.value !== null;
  const isAiming = controller.stage.aim.value !== null;
  const asked = useRef({ version: -1, answered: false });
  useEffect(() => {
    if (isPointing) asked.current.answered = true;
    const isLost = asked.current.answered && !isAiming;
    if (!due || isPointing || (asked.current.version === version && !isLost)) return;
    asked.current = { version, answered: false };
    controller.askHint({ silently: true });
  }, [due, version, isPointing, isAiming]);
}

export function Puzzle({ controller, puzzle }: Props) {
  const { live, stage } = controller;
  const { game, you } = live.room.value;
  const scene = stage.scene.value;
  const verdict = scene.puzzle?.verdict;
  const stageFinished = verdict === "solved" && puzzle.ends_stage;
  const { attempt, errorMessage } = useAttempt();

  usePointingHand({ controller, puzzle });
  useEffect(() => {
    if (!verdict) tellGoal(stage);
  }, [stage]);
  useEffect(() => {
    if (verdict === "missed") comfort();
    else if (stageFinished) fanfareTogether();
    else if (verdict) solved();
  }, [verdict]);

  const { child } = puzzle;
  const toPath = () => (child ? go("trail", game, child) : go());
  const retry = async () => (await controller.retry()) && tellGoal(stage);
  async function goOn() {
    if (!child) return toPath();
    const skip = verdict === "missed" ? puzzle.id : undefined;
    const friends = friendsOf(scene.players[0] ?? {});
    live.close(); // The table deletes this room as it opens the next.
    try {
      redirect("room", (await openPuzzle({ game, child, skip, friends })).id);
    } catch (error) {
      live.open();
      throw error;
    }
  }
  const advised = { tone: "meadow", big: true, autofocus: true, children: <Pointer /> } as const;

  return (
    <Play
      controller={controller}
      standing={<Goal stage={stage} />}
      onLeave={toPath}
      {...(errorMessage && { notice: <ErrorMessage>{errorMessage}</ErrorMessage> })}
      data-verdict={verdict}
    >
      {verdict === "missed" && you.host && (
        <div class="puzzle-buttons buttons">
          {controller.mayUndo.value && (
            <Button icon="undo" label={t("table-undo")} onClick={controller.undo} />
          )}
          <Button icon="again" label={t("puzzle-again")} onClick={retry} {...advised} />
          <Button icon="next" label={t("puzzle-skip")} onClick={() => attempt(goOn)} />
        </div>
      )}
      {verdict === "solved" && !stageFinished && you.host && (
        <div class="puzzle-buttons buttons">
          <span class="puzzle-star" aria-hidden="true">
            <Icon name="star" />
          </span>
          <Button icon="next" label={t("puzzle-next")} onClick={() => attempt(goOn)} {...advised} />
        </div>
      )}
      {stageFinished && <StageFinished scene={scene} onLeave={toPath} />}
    </Play>
  );
}
