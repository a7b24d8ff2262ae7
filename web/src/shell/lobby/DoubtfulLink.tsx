import { useEffect } from "preact/hooks";
import { checkHousehold } from "../api";
import { isSecret } from "../connection/keys";
import { doubtfulKey, joinHousehold } from "../home/householdLink";
import { t } from "../languages/messages";
import { useLoaded } from "../lazy";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { useSpoken } from "../voice/useSpoken";

/** A doubtful key is taken if the table knows it. Otherwise its link is called broken. */
export function DoubtfulLink({ secret }: { secret: string }) {
  const isKnown = async () => isSecret(secret) && (await checkHousehold(secret)).known;
  const { value: known } = useLoaded(isKnown, secret);
  const close = () => {
    doubtfulKey.value = null;
  };
  useEffect(() => {
    if (!known) return;
    joinHousehold(secret);
    close();
  }, [known]);
  useSpoken(known === false ? t("lobby-broken-link") : "");
  if (known !== false) return null;
  return (
    <Dialog title={t("trouble-title")} onClose={close}>
      <Problem>{t("lobby-broken-link")}</Problem>
      <div class="buttons">
        <Button icon="tick" label={t("setup-done")} onClick={close} />
      </div>
    </Dialog>
  );
}
