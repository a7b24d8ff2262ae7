import { t } from "../../base/messages";
import { Avatar } from "../../kit/art/Avatar";
import { Icon } from "../../kit/art/Icon";
import type { Scene } from "../../kit/game";
import { Button } from "../../kit/ui/Button";
import { useFit } from "../../kit/ui/fit";
import { announcements, caption, textOf } from "../../kit/voice/narrator";
import { say } from "../../kit/voice/speech";

/** The latest line as a picture and words, with a button to hear it again. */
export function Caption({ scene }: { scene: Scene }) {
  const line = caption.value;
  const text = line ? textOf(line) : "";
  const player = scene.players[line?.seat ?? scene.turn ?? -1];
  const face = player ? <Avatar player={player} seat={player.seat} /> : <Icon name="star" />;
  return (
    <div class="caption paper" data-line={line?.id}>
      <span class="caption-picture" key={`${line?.id}${line?.reminder}`} aria-hidden="true">
        {line?.picture ?? face}
      </span>
      <p ref={useFit(text)}>{text}</p>
      <Button icon="repeat" label={t("ui-repeat")} onClick={() => say(text)} />
    </div>
  );
}

/** Reads each announcement to screen readers as it is added. */
export function Announcements() {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label={t("table-log")}>
      {announcements.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
