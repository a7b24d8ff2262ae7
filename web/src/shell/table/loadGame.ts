/** Fetching a game's lazily loaded part. */
import { coverOf } from "../../games";
import { ApiError } from "../api";
import { awaitDownload } from "../connection/reload";
import type { LoadedGame } from "./stage";

export async function loadGame(name: string): Promise<LoadedGame> {
  const cover = coverOf(name);
  if (!cover) throw new ApiError("not-found");
  return { cover, game: await awaitDownload(cover.load()) };
}
