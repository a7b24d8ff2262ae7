import { transport } from "#transport";
import { erasesUnusedSites } from "../../base/browser";
import { t } from "../../base/messages";
import { Note } from "./Row";

/** Whether Splashbox is ready for use without a network, and what may cost the family its games. */
export function Keeping() {
  const { device } = transport;
  return (
    <div class="notes" role="status">
      {device?.notes().map(({ icon, id, variables }) => (
        <Note key={id} icon={icon}>
          {t(id, variables)}
        </Note>
      ))}
      {!device && erasesUnusedSites() && <Note icon="warning">{t("parent-safari-key")}</Note>}
    </div>
  );
}
