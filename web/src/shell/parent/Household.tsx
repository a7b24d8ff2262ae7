import { useState } from "preact/hooks";
import { t } from "../languages/messages";
import { AddDevice } from "../lobby/AddDevice";
import { Button } from "../ui/Button";
import { Row } from "./Row";

/**
 * Passes the household's link on, or takes one. An app on an iPad's home screen has a storage of
 * its own and no address bar, so pasting is its only way to the family's games.
 */
export function Household({ origin }: { origin: string }) {
  const [sharing, share] = useState(false);

  function take(link: string) {
    const handed = /#household=\S+/.exec(link);
    if (handed) location.hash = handed[0];
  }

  return (
    <Row id="parent-household">
      <div class="buttons">
        <Button icon="qr" label={t("home-add-device")} captioned onClick={() => share(true)} />
        <input
          class="field"
          autocomplete="off"
          aria-label={t("parent-paste-link")}
          placeholder={t("parent-paste-link")}
          onChange={(event) => take(event.currentTarget.value)}
        />
      </div>
      {sharing && <AddDevice origin={origin} onClose={() => share(false)} />}
    </Row>
  );
}
