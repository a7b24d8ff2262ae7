import { useState } from "preact/hooks";
import type { ListedRoom } from "../api";
import { findLoss, type Loss, lossText, noteSeats } from "../connection/guestSeats";
import { t } from "../languages/messages";
import { useLoaded } from "../lazy";
import { go } from "../routes";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useSpoken } from "../voice/useSpoken";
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
