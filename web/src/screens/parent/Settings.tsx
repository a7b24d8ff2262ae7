import { useState } from "preact/hooks";
import { transport } from "#transport";
import { t } from "../../base/messages";
import { settings } from "../../base/settings";
import { followHouseholdLink, type LeftBehind, leftBehind } from "../../client/householdLink";
import { heldHouseholds, isSecret } from "../../client/keys";
import { useLoaded } from "../../client/lazy";
import { Button } from "../../kit/ui/Button";
import { ErrorMessage } from "../../kit/ui/ErrorMessage";
import { AddDevice, BringGames } from "../../parts/Devices";
import { Languages } from "../../parts/Languages";
import { CopyField } from "../../parts/Share";
import { AccessSettings } from "./AccessSettings";
import { Row, RowSwitch } from "./Row";

const RULES_LINK = /#\/setup\/\S.*/;
const ROOM_LINK = /#\/(join|watch|room)\/\S*/;
const HOUSEHOLD_LINK = /#(household|pair)=\S*/;

/**
 * Follows a link or a key that is pasted. An app on an iPad's home screen has a storage of its own and no
 * address bar, so this is its only way to take one.
 */
function PasteLink() {
  const [text, setText] = useState("");
  const [errorMessage, setErrorMessage] = useState("");

  function follow(pasted: string) {
    const link = isSecret(pasted.trim()) ? `#household=${pasted.trim()}` : pasted.trim();
    const household = HOUSEHOLD_LINK.exec(link)?.[0];
    const room = ROOM_LINK.exec(link)?.[0];
    const hash = room ?? RULES_LINK.exec(link)?.[0];
    if ((household || room) && transport.device) setErrorMessage("parent-link-of-a-server");
    // A key must not pass through the address, where the browser's history would keep it.
    else if (household) followHouseholdLink(household);
    else if (hash) location.hash = hash;
    else setErrorMessage("parent-not-a-link");
  }

  return (
    <Row id="parent-link">
      <div class="link">
        <input
          class="field"
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="go"
          aria-label={t("parent-paste-link")}
          placeholder={t("parent-paste-link")}
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setErrorMessage("");
          }}
          onChange={({ currentTarget }) => currentTarget.value && follow(currentTarget.value)}
        />
        <Button icon="next" label={t("parent-open-link")} onClick={() => follow(text)} />
      </div>
      <ErrorMessage>{errorMessage && t(errorMessage)}</ErrorMessage>
    </Row>
  );
}

/** The first of this browser's earlier keys that still holds something. Other devices do not see that. */
async function findLeftBehind(): Promise<LeftBehind | undefined> {
  if (transport.device) return;
  for (const key of heldHouseholds().slice(1)) {
    const found = await leftBehind(key);
    if (found) return found;
  }
}

/** Passes the household's link on. Without a server there is none, and it says how to get one. */
function Household() {
  const [sharing, share] = useState(false);
  const [bringing, bring] = useState<LeftBehind>();
  const { value: earlier } = useLoaded(findLeftBehind, bringing);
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
      {bringing && <BringGames earlier={bringing} onClose={() => bring(undefined)} />}
      {sharing && <AddDevice onClose={() => share(false)} />}
    </Row>
  );
}

/** The household's key, for a parent to keep in case the browser erases it. */
function LastingKey() {
  const [key = ""] = heldHouseholds();
  return (
    <Row id="parent-key">
      <CopyField text={key} label={t("parent-key")} action={t("parent-key.copy")} />
    </Row>
  );
}

const SWITCHES = ["voice", "effects", "nudges", "calm", "brisk"] as const;

/** This device's settings. */
export function Settings() {
  return (
    <>
      <PasteLink />
      <Household />
      {!transport.device && <LastingKey />}
      <Row id="parent-language">
        <Languages />
      </Row>
      {SWITCHES.map((name) => (
        <Row key={name} id={`parent-${name}`}>
          <RowSwitch
            id={`parent-${name}`}
            on={settings[name].value}
            onChange={(on) => {
              settings[name].value = on;
            }}
          />
        </Row>
      ))}
      <AccessSettings />
    </>
  );
}
