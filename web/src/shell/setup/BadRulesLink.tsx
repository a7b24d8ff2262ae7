import type { GameEntry } from "../api";
import { t } from "../languages/messages";
import { faultText } from "../parent/faults";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { useSpoken } from "../voice/useSpoken";

interface Props {
  game: GameEntry;
  error: unknown;
  onClose(): void;
}

/** Says why a link's rules cannot be played. */
export function BadRulesLink({ game, error, onClose }: Props) {
  useSpoken(`${t("setup-bad-link")} ${t("setup-bad-link.help")}`);
  return (
    <Dialog title={t("setup-bad-link")} onClose={onClose}>
      <Problem>{faultText(error, game.name)}</Problem>
      <p>{t("setup-bad-link.help")}</p>
      <div class="buttons">
        <Button icon="next" label={t("setup-without-link")} captioned onClick={onClose} />
      </div>
    </Dialog>
  );
}
