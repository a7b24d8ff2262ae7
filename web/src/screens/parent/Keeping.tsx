import { transport } from "#transport";
import { t } from "../../base/messages";
import { Note } from "./Row";

/**
 * Safari, like every browser on an iPad, erases what a site stores after seven days without a visit.
 * An app on the home screen is exempt.
 */
function isErasedWhenUnused(): boolean {
  const installed = matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
  return navigator.vendor?.startsWith("Apple") && !installed;
}

/** Whether Splashbox is ready for use without a network, and what may cost the family its games. */
export function Keeping() {
  const { device } = transport;
  const offline = device?.offline.value;
  return (
    <div class="notes" role="status">
      {offline && (
        <Note icon={offline === "ready" ? "tick" : offline === "saving" ? "download" : "offline"}>
          {t(`parent-offline-${offline}`)}
        </Note>
      )}
      {isErasedWhenUnused() ? (
        <Note icon="warning">{t(device ? "parent-safari-games" : "parent-safari-key")}</Note>
      ) : (
        device && !device.persistent.value && <p class="aside">{t("parent-not-persistent")}</p>
      )}
    </div>
  );
}
