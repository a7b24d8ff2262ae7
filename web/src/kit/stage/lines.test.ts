import { expect, test } from "vitest";
import type { Scene } from "../game";
import { reasons } from "./lines";
import type { LoadedGame } from "./stage";

test("the ending names each bot for which the easy robot has moved", () => {
  const game = { name: "toy", pictures: { ending: {} }, reason: () => ({ id: "most" }) };
  const players = [
    { name: "Ada", stand_ins: 0 },
    { name: "Mine", stand_ins: 3 },
  ];
  const scene = { players, ending: "full" } as unknown as Scene;
  expect(reasons(game as unknown as LoadedGame, scene)).toMatchObject([
    { id: "toy-ending-full" },
    { id: "most" },
    { id: "table-stand-in", variables: { name: "Mine", count: 3 } },
  ]);
});
