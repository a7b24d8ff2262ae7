import { errorText } from "../api";
import type { Cover } from "../game";
import { useLoaded } from "../lazy";
import { Problem } from "../ui/Problem";

/** A game's classic rules, to read. */
export function HowToPlay({ cover }: { cover: Cover }) {
  const { value: Rules, error } = useLoaded(cover.rulesPage, cover);
  return Rules ? <Rules /> : <Problem>{error !== undefined && errorText(error)}</Problem>;
}
