import { useState } from "preact/hooks";
import { transport } from "#transport";
import { t } from "../../base/messages";
import { checkHousehold } from "../../client/api";
import { households } from "../../client/keys";
import { useLoaded } from "../../client/lazy";
import { Button } from "../../kit/ui/Button";
import { AddDevice } from "../lobby/AddDevice";
import { BringGames } from "../lobby/BringGames";
import { Row } from "./Row";

/** An earlier key of this browser that still has games, which the household's link does not give. */
async function keyWithOtherGames(): Promise<string | undefined> {
  if (transport.device) return;
  for (const key of households().slice(1)) {
    if ((await checkHousehold(key)).games) return key;
  }
}

/** Passes the household's link on. Without a server there is none, and it says how to get one. */
export function Household() {
  const [sharing, share] = useState(false);
  const [bringing, bring] = useState<string>();
  const { value: earlier } = useLoaded(keyWithOtherGames, bringing);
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
      {earlier && (
        <Button
          icon="share"
          label={t("lobby-bring.yes")}
          captioned
          onClick={() => bring(earlier)}
        />
      )}
      {bringing && <BringGames secret={bringing} onClose={() => bring(undefined)} />}
      {sharing && <AddDevice onClose={() => share(false)} />}
    </Row>
  );
}
