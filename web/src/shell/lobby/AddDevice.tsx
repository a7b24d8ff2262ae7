import { households } from "../connection/keys";
import { t } from "../languages/messages";
import { Dialog } from "../ui/Dialog";
import { Share } from "./Share";

/** Opens this household's home screen, saved games included, on another device. */
export function AddDevice({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("home-add-device")} onClose={onClose}>
      <Share id="lobby-household-link" hash={`#household=${households()[0]}`}>
        {() => (
          <>
            {t("lobby-household-help")} <span class="aside">{t("lobby-household-care")}</span>
          </>
        )}
      </Share>
    </Dialog>
  );
}
