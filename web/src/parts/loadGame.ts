import { ApiError } from "../client/api";
import { lazy } from "../client/lazy";
import { awaitDownload } from "../client/reload";
import { coverOf } from "../games/index";
import type { LoadedGame } from "../kit/stage/stage";

/** Download the part of a game that the table and the replay need. */
export async function loadGame(name: string, { puzzle = false } = {}): Promise<LoadedGame> {
  const cover = coverOf(name);
  if (!cover) throw new ApiError("not-found");
  const parts = Promise.all([cover.load(), puzzle ? cover.puzzles?.() : undefined]);
  const [game, puzzles] = await awaitDownload(parts);
  return { ...game, name, puzzles, RulesPage: lazy(cover.rulesPage) };
}
