import { errorText } from "./api";
import { t } from "./languages/messages";
import { go } from "./routes";
import { Button } from "./ui/Button";
import { Dialog } from "./ui/Dialog";
import { Problem } from "./ui/Problem";

/** Says why a screen cannot be shown. A browser remembers a failed download until it reloads. */
export function Trouble({ error }: { error: unknown }) {
  return (
    <main class="screen">
      <h1 class="unseen">{t("trouble-title")}</h1>
      <Dialog title={t("trouble-title")}>
        <Problem>{errorText(error)}</Problem>
        <div class="buttons">
          <Button icon="home" label={t("table-home")} captioned onClick={() => go()} />
          <Button
            icon="again"
            label={t("trouble-retry")}
            captioned
            tone="sun"
            onClick={() => location.reload()}
          />
        </div>
      </Dialog>
    </main>
  );
}
