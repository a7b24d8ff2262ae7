import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go } from "../../base/routes";
import type { ListedRoom } from "../../client/api";
import { findLoss, type Loss, lossText, noteSeats } from "../../client/guestSeats";
import { useLoaded } from "../../client/lazy";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { useSpoken } from "../../kit/voice/useSpoken";
import { Glance } from "./Glance";

/** Tells a guest, once, of a seat that went to another device while they were away. */
export function SeatLoss({ rooms }: { rooms: readonly ListedRoom[] }) {
  const { value } = useLoaded(() => findLoss(rooms), rooms);
  const [dismissed, dismiss] = useState<Loss>();
  const loss = value === dismissed ? undefined : value;
  useSpoken(loss ? lossText(loss) : "");
  if (!loss) return null;
  const { room } = loss;
  const close = () => {
    noteSeats(room);
    dismiss(loss);
  };
  const rejoin = () => {
    close();
    go("join");
  };
  return (
    <Dialog title={lossText(loss)} onClose={close} class="seat-loss">
      <Glance room={room} />
      <div class="buttons">
        <Button icon="tick" tone="meadow" label={t("setup-done")} onClick={close} />
        <Button icon="keypad" label={t("home-join")} captioned onClick={rejoin} />
      </div>
    </Dialog>
  );
}
