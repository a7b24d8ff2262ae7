/** Fetching a game's lazily loaded part. */
import { coverOf } from "../../games";
import { ApiError } from "../api";
import type { Unboxed } from "./stage";

export async function unbox(name: string): Promise<Unboxed> {
  const cover = coverOf(name);
  if (!cover) throw new ApiError("not-found");
  return { cover, game: await cover.load() };
}
