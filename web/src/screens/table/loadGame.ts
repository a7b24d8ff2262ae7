/** Fetching a game's lazily loaded part. */

import { ApiError } from "../../client/api";
import { awaitDownload } from "../../client/reload";
import { coverOf } from "../../games/index";
import type { LoadedGame } from "./stage";

export async function loadGame(name: string): Promise<LoadedGame> {
  const cover = coverOf(name);
  if (!cover) throw new ApiError("not-found");
  return { cover, game: await awaitDownload(cover.load()) };
}
