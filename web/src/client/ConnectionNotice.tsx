import type { ComponentChildren } from "preact";
import { t } from "../base/messages";
import { go } from "../base/routes";
import { Icon, type IconName } from "../kit/art/Icon";
import { Button } from "../kit/ui/Button";
import { useSpoken } from "../kit/voice/useSpoken";
import { errorText } from "./errors";
import type { LiveRoom } from "./live";
import { waiting } from "./retry";
import { lossText } from "./seats";
import "./notice.css";

interface Props {
  icon: IconName;
  text: string;
  children?: ComponentChildren;
}

function Notice({ icon, text, children }: Props) {
  useSpoken(text);
  return (
    <p class="notice paper">
      <Icon name={icon} />
      {text}
      {children}
    </p>
  );
}

/** Shows and says why this device cannot play in a room just now, if anything is in the way. */
export function ConnectionNotice({ live }: { live: LiveRoom }) {
  const outage = live.outage.value;
  if (outage?.code === "offline") return <Notice icon="offline" text={t("notice-reconnecting")} />;
  if (outage) return <Notice icon="warning" text={errorText(outage)} />;
  if (!live.unseated.value) {
    const loss = { room: live.room.value, seats: live.lostSeats.value };
    return loss.seats.length ? <Notice icon="device" text={lossText(loss)} /> : null;
  }
  return (
    <Notice icon="watch" text={t("notice-unseated")}>
      <Button icon="keypad" label={t("home-join")} onClick={() => go("join")} />
    </Notice>
  );
}

/** Shows and says, over any screen, that an answer or a download is late. */
export function WaitNotice() {
  if (!waiting.value) return null;
  return (
    <div class="wait-notice" role="status">
      <Notice icon="offline" text={t("notice-waiting")} />
    </div>
  );
}
