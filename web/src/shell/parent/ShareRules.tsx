import type { GameEntry } from "../api";
import type { Rules } from "../game";
import { t } from "../languages/messages";
import { Share } from "../lobby/Share";
import { href } from "../routes";
import { queryFor } from "../setup/ruleLinks";
import { Dialog } from "../ui/Dialog";

interface Props {
  game: GameEntry;
  rules: Rules;
  onClose(): void;
}

/** A link that opens set-up with these rules, as a QR code for a whole class to scan. */
export function ShareRules({ game, rules, onClose }: Props) {
  const hash = `${href("setup", game.name)}?${queryFor(game, rules)}`;
  return (
    <Dialog title={t("parent-share-rules")} onClose={onClose} class="share-rules">
      <Share id="parent-rules-link" hash={hash}>
        {() => t("parent-share-help")}
      </Share>
    </Dialog>
  );
}
