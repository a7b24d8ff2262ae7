import type { ComponentChildren } from "preact";
import { t } from "../../base/messages";
import { Icon } from "../../kit/art/Icon";
import type { Scene } from "../../kit/game";
import { isLastRound, timeOfDay } from "./rounds";
import "./sky.css";

/** Each round has a dot on the sun's path, unless there are more than this. */
const MOST_DOTS = 12;

function roundText(scene: Scene): string {
  const { round, last_round: last } = scene;
  if (isLastRound(scene)) return t("table-last-round");
  return last === null ? t("table-round", { round }) : t("table-round-of", { round, last });
}

const onPath = (time: number) => ({ "--across": time, "--up": 4 * time * (1 - time) });

/** The sun, which crosses the sky as the rounds pass and sets in the last one. */
export function Sky({ scene, children }: { scene: Scene; children?: ComponentChildren }) {
  const { round, last_round: last } = scene;
  const time = timeOfDay(scene);
  const ahead = last !== null && last <= MOST_DOTS ? Math.max(0, last - round) : 0;
  return (
    <div class="sky" data-evening={time === 1}>
      <div class="sky-view" role="img" aria-label={roundText(scene)}>
        {Array.from({ length: ahead }, (_, index) => (
          <i key={index} style={onPath(timeOfDay({ ...scene, round: round + index + 1 }))} />
        ))}
        <span class="sky-sun" style={onPath(time)}>
          <Icon name="sun" />
        </span>
      </div>
      {children}
    </div>
  );
}
