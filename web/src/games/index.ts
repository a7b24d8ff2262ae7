/** The games: every folder here that has a `cover.tsx`. A new one needs no line in this file. */
import type { Cover } from "../kit/game";

export const covers: readonly Cover[] = Object.values(
  import.meta.glob<Cover>("./*/cover.tsx", { eager: true, import: "default" }),
);

export function coverOf(name: string): Cover | undefined {
  return covers.find((cover) => cover.name === name);
}
