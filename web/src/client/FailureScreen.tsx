import { useEffect } from "preact/hooks";
import { t } from "../base/messages";
import { go, route } from "../base/routes";
import { Button } from "../kit/ui/Button";
import { Dialog } from "../kit/ui/Dialog";
import { ErrorMessage } from "../kit/ui/ErrorMessage";
import { useSpoken } from "../kit/voice/useSpoken";
import { ApiError, errorText, hasCode, isTemporary } from "./errors";
import { reloadWhenReachable, retryDownloadSoon } from "./reload";

/**
 * Shows and says why a screen cannot be shown, with only the buttons that can help. After a
 * temporary error the screen returns by itself.
 */
export function FailureScreen({ error }: { error: unknown }) {
  const notDownloaded = !(error instanceof ApiError);
  useEffect(() => (notDownloaded ? retryDownloadSoon() : undefined), [notDownloaded]);
  const returns = notDownloaded || isTemporary(error);
  const final = hasCode(error, "no-room", "damaged-room", "not-found", "no-physics");
  const text = returns ? `${errorText(error)} ${t("failure-returns")}` : errorText(error);
  const homeHelps = route.value.length > 0 && !hasCode(error, "offline");
  useSpoken(`${t("failure-title")} ${text}`);
  return (
    <main class="screen">
      <h1 class="unseen">{t("failure-title")}</h1>
      <Dialog title={t("failure-title")}>
        <ErrorMessage>{text}</ErrorMessage>
        <div class="buttons">
          {homeHelps && (
            <Button
              icon="home"
              label={t("ui-home")}
              captioned
              tone={final ? "meadow" : "paper"}
              onClick={() => go()}
            />
          )}
          {!final && (
            <Button
              icon="again"
              label={t("failure-retry")}
              captioned
              tone="sun"
              onClick={() => reloadWhenReachable()}
            />
          )}
        </div>
      </Dialog>
    </main>
  );
}
