/** A game's trail of puzzles: a child taps her face, and sees her own path. */
import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go } from "../../base/routes";
import { getTrail, openPuzzle, type Shapes } from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { hasCode } from "../../client/errors";
import { FailureScreen } from "../../client/FailureScreen";
import { householdSaved, personOf } from "../../client/household";
import { useLoaded } from "../../client/lazy";
import { useChildsAccess } from "../../kit/access";
import { Icon } from "../../kit/art/Icon";
import type { Cover } from "../../kit/game";
import { Pointer } from "../../kit/hands/Pointer";
import type { TrailScenery } from "../../kit/trail";
import { Button } from "../../kit/ui/Button";
import { Page } from "../../kit/ui/Page";
import { FacePicker } from "../../parts/Faces";
import { friendsOf } from "../../parts/lineUp";
import { Path } from "./Path";
import "./trail.css";

interface Props {
  game: string;
  child: Shapes["Person"];
  trail: Shapes["Trail"];
  scenery: TrailScenery;
}

/** It opens on the stage of her next puzzle. She may look at any other, and play any stone. */
function Stages({ game, child, trail, scenery }: Props) {
  const next = trail.stages.findIndex(({ puzzles }) => puzzles.some(({ id }) => id === trail.next));
  const [chosen, choose] = useState<number>();
  const shown = chosen ?? (next < 0 ? trail.stage - 1 : next);
  const { idea = "", puzzles = [] } = trail.stages[shown] ?? {};
  const { attempt, errorMessage } = useAttempt();
  const hers = { game, child: child.id, friends: friendsOf(child) };
  const open = (puzzle?: string) =>
    attempt(async () => go("room", (await openPuzzle({ ...hers, puzzle })).id));
  return (
    <Page question={t(`${game}-idea-${idea}`)} back={["trail", game]} errorMessage={errorMessage}>
      <Path scenery={scenery} stage={shown + 1} puzzles={puzzles} child={child} onOpen={open} />
      <fieldset class="trail-stages" aria-label={t("trail-stages")}>
        {trail.stages.map((stage, index) => {
          const Idea = scenery.ideas[stage.idea];
          const title = t(`${game}-idea-${stage.idea}`);
          const finished = stage.puzzles.every(({ state }) => state === "solved");
          return (
            <Button
              key={stage.idea}
              label={finished ? t("trail-finished", { idea: title }) : title}
              aria-pressed={index === shown}
              data-repeats
              onClick={() => choose(index)}
            >
              {Idea && <Idea />}
              {finished && (
                <span class="trail-finished">
                  <Icon name="star" />
                </span>
              )}
            </Button>
          );
        })}
        {trail.next === null && (
          <Button icon="play" label={t("trail-more")} tone="meadow" onClick={() => open()}>
            <Pointer />
          </Button>
        )}
      </fieldset>
    </Page>
  );
}

/** It is asked for at once, so that a wait is shown. A new face may reach the table only later. */
async function trailOf(game: string, child: string): Promise<Shapes["Trail"]> {
  try {
    return await getTrail(game, child);
  } catch (error) {
    if (!hasCode(error, "no-person")) throw error;
    await householdSaved();
    return getTrail(game, child);
  }
}

function OwnTrail({ cover, child }: { cover: Cover; child: Shapes["Person"] }) {
  useChildsAccess(child.access);
  const { value, error } = useLoaded(() =>
    Promise.all([trailOf(cover.name, child.id), cover.trail()]),
  );
  if (error) return <FailureScreen error={error} />;
  return value && <Stages game={cover.name} child={child} trail={value[0]} scenery={value[1]} />;
}

export function Trail({ cover, childId }: { cover: Cover; childId?: string }) {
  const child = childId && personOf(childId);
  if (child) return <OwnTrail key={child.id} cover={cover} child={child} />;
  return (
    <Page question={t("trail-who")}>
      <FacePicker onPick={(id) => go("trail", cover.name, id)} />
    </Page>
  );
}
