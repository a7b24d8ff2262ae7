import { t } from "../../base/messages";
import { errorText } from "../../client/api";
import { useLoaded } from "../../client/lazy";
import type { Cover } from "../../kit/game";
import { Problem } from "../../kit/ui/Problem";

/** A game's classic rules, to read. */
export function HowToPlay({ cover }: { cover: Cover }) {
  const { value: Rules, error } = useLoaded(cover.rulesPage, cover);
  return (
    <>
      <h2 class="unseen">{t(`${cover.name}-title`)}</h2>
      {Rules ? <Rules /> : <Problem>{error !== undefined && errorText(error)}</Problem>}
    </>
  );
}
