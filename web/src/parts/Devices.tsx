/** The dialogs that join devices to one household's games. */

import { t } from "../base/messages";
import { createPairing, errorText, moveRooms } from "../client/api";
import { type LeftBehind, linkOutcome } from "../client/householdLink";
import { Button } from "../kit/ui/Button";
import { Dialog } from "../kit/ui/Dialog";
import { ErrorMessage } from "../kit/ui/ErrorMessage";
import { useSpoken } from "../kit/voice/useSpoken";
import { Confirm } from "./Confirm";
import { Share, useFreshCode } from "./Share";

/** Opens this household's home screen, saved games included, on another device. */
export function AddDevice({ onClose }: { onClose(): void }) {
  const { value: pairing, error } = useFreshCode(createPairing);
  return (
    <Dialog title={t("home-add-device")} onClose={onClose}>
      {error ? (
        <ErrorMessage>{errorText(error)}</ErrorMessage>
      ) : !pairing ? (
        <div class="share" />
      ) : (
        <Share id="lobby-household-link" hash={`#pair=${pairing.code}`}>
          {() => (
            <>
              {t("lobby-household-help")}{" "}
              <span class="aside">
                {t("lobby-household-care", { minutes: Math.round(pairing.expires_in / 60) })}
              </span>
            </>
          )}
        </Share>
      )}
    </Dialog>
  );
}

/** Offers to move the games of an earlier key to the current household. */
export function BringGames({ earlier, onClose }: { earlier: LeftBehind; onClose(): void }) {
  return (
    <Confirm id="lobby-bring" icon="share" onYes={() => moveRooms(earlier.key)} onClose={onClose}>
      <p>{t("lobby-bring.help", { count: earlier.games })}</p>
    </Confirm>
  );
}

/** Tells or asks what following a household's link has left open. */
export function LinkOutcome() {
  const outcome = linkOutcome.value;
  const text = typeof outcome === "string" ? t(`lobby-${outcome}-link`) : "";
  const close = () => {
    linkOutcome.value = null;
  };
  useSpoken(text);
  if (typeof outcome !== "string")
    return outcome && <BringGames earlier={outcome} onClose={close} />;
  return (
    <Dialog title={t("failure-title")} onClose={close}>
      <ErrorMessage>{text}</ErrorMessage>
      <div class="buttons">
        <Button icon="tick" label={t("setup-done")} onClick={close} />
      </div>
    </Dialog>
  );
}
