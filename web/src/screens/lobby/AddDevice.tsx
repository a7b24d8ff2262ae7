import { t } from "../../base/messages";
import { households } from "../../client/keys";
import { Dialog } from "../../kit/ui/Dialog";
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
