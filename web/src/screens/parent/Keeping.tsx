import { transport } from "#transport";
import { erasesUnusedSites, isApp, isApple } from "../../base/browser";
import { t } from "../../base/messages";
import { Button } from "../../kit/ui/Button";
import { openGuide, way } from "../../parts/app";
import { Note } from "./Row";

/** Whether Splashbox is ready for use without a network, and what may cost the family its games. */
export function Keeping({ hasGames }: { hasGames: boolean }) {
  const { device } = transport;
  return (
    <div class="notes" role="status">
      {device?.notes().map(({ icon, id, variables }) => (
        <Note key={id} icon={icon}>
          {t(id, variables)}
        </Note>
      ))}
      {device && isApple() && isApp() && !hasGames && <Note>{t("app-games-in-browser")}</Note>}
      {way.value && (
        <div class="buttons">
          <Button icon="device" label={t("app-add")} tone="sun" captioned onClick={openGuide} />
        </div>
      )}
      {!device && erasesUnusedSites() && <Note icon="warning">{t("parent-safari-key")}</Note>}
    </div>
  );
}
