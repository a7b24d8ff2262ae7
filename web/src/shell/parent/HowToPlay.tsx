import { errorText } from "../api";
import type { Cover } from "../game";
import { t } from "../languages/messages";
import { useLoaded } from "../lazy";
import { Problem } from "../ui/Problem";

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
