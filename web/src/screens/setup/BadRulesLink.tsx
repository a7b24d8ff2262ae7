import { t } from "../../base/messages";
import type { GameEntry } from "../../client/api";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { Problem } from "../../kit/ui/Problem";
import { useSpoken } from "../../kit/voice/useSpoken";
import { refusalText } from "../../parts/refusals";
import type { LinkOutcome } from "./ruleLinks";

interface Props {
  game: GameEntry;
  outcome: LinkOutcome;
  onRetry(): void;
  onClose(): void;
}

/** Says why a link's rules cannot be played, or why they could not be checked. */
export function BadRulesLink({ game, outcome, onRetry, onClose }: Props) {
  const refused = outcome.status === "refused";
  const title = t(refused ? "setup-bad-link" : "trouble-title");
  const cause = refusalText(outcome.error, game.name);
  useSpoken(`${title} ${refused ? t("setup-bad-link.help") : cause}`);
  return (
    <Dialog title={title} onClose={onClose}>
      <Problem>{cause}</Problem>
      {refused && <p>{t("setup-bad-link.help")}</p>}
      <div class="buttons">
        {!refused && (
          <Button icon="again" label={t("trouble-retry")} captioned tone="sun" onClick={onRetry} />
        )}
        <Button icon="next" label={t("setup-without-link")} captioned onClick={onClose} />
      </div>
    </Dialog>
  );
}
