import { t } from "../../base/messages";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { ErrorMessage } from "../../kit/ui/ErrorMessage";
import { useSpoken } from "../../kit/voice/useSpoken";
import { refusalText } from "../../parts/refusals";

interface Props {
  game: string;
  error: unknown;
  onClose(): void;
}

/** Says why a link's rules cannot be played. */
export function BadRulesLink({ game, error, onClose }: Props) {
  useSpoken(`${t("setup-bad-link")} ${t("setup-bad-link.help")}`);
  return (
    <Dialog title={t("setup-bad-link")} onClose={onClose}>
      <ErrorMessage>{refusalText(error, game)}</ErrorMessage>
      <p>{t("setup-bad-link.help")}</p>
      <div class="buttons">
        <Button icon="next" label={t("setup-without-link")} captioned onClick={onClose} />
      </div>
    </Dialog>
  );
}
