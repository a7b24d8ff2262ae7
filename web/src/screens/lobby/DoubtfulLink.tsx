import { useEffect } from "preact/hooks";
import { t } from "../../base/messages";
import { checkHousehold } from "../../client/api";
import { isSecret } from "../../client/keys";
import { useLoaded } from "../../client/lazy";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Problem } from "../../kit/ui/Problem";
import { useSpoken } from "../../kit/voice/useSpoken";
import { doubtfulKey, joinHousehold } from "../home/householdLink";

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
