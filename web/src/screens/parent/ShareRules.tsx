import { t } from "../../base/messages";
import { href } from "../../base/routes";
import type { GameEntry } from "../../client/api";
import type { Rules } from "../../kit/game";
import { Dialog } from "../../kit/ui/Dialog";
import { Share } from "../lobby/Share";
import { queryFor } from "../setup/ruleLinks";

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
