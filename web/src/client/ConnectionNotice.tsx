import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../base/messages";
import { go } from "../base/routes";
import { Icon, type IconName } from "../kit/art/Icon";
import { Button } from "../kit/ui/Button";
import { useSpoken } from "../kit/voice/useSpoken";
import { errorText } from "./errors";
import { lossText } from "./guestSeats";
import type { LiveRoom } from "./live";
import { waiting } from "./waits";
import "./notice.css";

const LOST_SEATS_MS = 8000;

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

/** For a while, the players who were on this screen and are now on another. */
function LostSeats({ live }: { live: LiveRoom }) {
  const seats = live.lostSeats.value;
  useEffect(() => {
    if (!seats.length) return;
    const timer = setTimeout(() => {
      live.lostSeats.value = [];
    }, LOST_SEATS_MS);
    return () => clearTimeout(timer);
  }, [live, seats]);
  if (!seats.length) return null;
  return <Notice icon="device" text={lossText({ room: live.room.value, seats })} />;
}

/** Shows and says why this device cannot play in a room just now, if anything is in the way. */
export function ConnectionNotice({ live }: { live: LiveRoom }) {
  const outage = live.outage.value;
  if (outage?.code === "offline") return <Notice icon="offline" text={t("notice-reconnecting")} />;
  if (outage) return <Notice icon="warning" text={errorText(outage)} />;
  if (!live.unseated.value) return <LostSeats live={live} />;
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
