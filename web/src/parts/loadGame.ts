import { ApiError } from "../client/api";
import { lazy } from "../client/lazy";
import { awaitDownload } from "../client/reload";
import { coverOf } from "../games/index";
import type { LoadedGame } from "../kit/stage/stage";

/** Download the part of a game that the table and the replay need. */
export async function loadGame(name: string): Promise<LoadedGame> {
  const cover = coverOf(name);
  if (!cover) throw new ApiError("not-found");
  return { ...(await awaitDownload(cover.load())), name, RulesPage: lazy(cover.rulesPage) };
}
