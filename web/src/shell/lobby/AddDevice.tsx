import { households } from "../api";
import { t } from "../languages/messages";
import { Dialog } from "../ui/Dialog";
import { Link, OutOfReach, QrCode } from "./Share";

/** Opens this household's home screen, saved games included, on another device. */
export function AddDevice({ origin, onClose }: { origin: string; onClose(): void }) {
  const link = `${origin}/#household=${households()[0]}`;
  return (
    <Dialog title={t("home-add-device")} onClose={onClose}>
      <div class="share">
        <QrCode link={link} label={t("lobby-household-qr")} />
        <p>
          {t("lobby-household-help")} <span class="aside">{t("lobby-household-care")}</span>
        </p>
        <Link link={link} label={t("lobby-household-link")} />
      </div>
      <OutOfReach origin={origin} />
    </Dialog>
  );
}
