import { useState } from "preact/hooks";
import { transport } from "#transport";
import { t } from "../languages/messages";
import { AddDevice } from "../lobby/AddDevice";
import { Button } from "../ui/Button";
import { Row } from "./Row";

/** Passes the household's link on. Without a server there is none, and it says how to get one. */
export function Household() {
  const [sharing, share] = useState(false);
  if (transport.device) {
    return (
      <Row id="parent-needs-server">
        <code class="command">make play ARGS=--lan</code>
      </Row>
    );
  }
  return (
    <Row id="parent-household">
      <Button icon="qr" label={t("home-add-device")} captioned onClick={() => share(true)} />
      {sharing && <AddDevice onClose={() => share(false)} />}
    </Row>
  );
}
