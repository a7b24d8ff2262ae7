import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import type { Controller } from "./controller";
import { sendWishWhenDue, wishedLastRound } from "./lastRound";

function openTable(id: string) {
  const moment = { id, version: 1, round: 3, last_round: null as number | null, over: false };
  const room = signal({ ...moment, can_call_last_round: true, you: { host: true } });
  const callLastRound = vi.fn();
  const controller = { live: { room }, sending: signal(false), callLastRound };
  return { room, callLastRound, close: sendWishWhenDue(controller as unknown as Controller) };
}

test("a wish is sent in its own room once its round begins, and is then forgotten", () => {
  const [table, other] = [openTable("a"), openTable("b")];
  wishedLastRound.set("a", 4);
  expect(table.callLastRound).not.toHaveBeenCalled();
  for (const { room } of [table, other]) room.value = { ...room.value, version: 2, round: 4 };
  expect(table.callLastRound).toHaveBeenCalledOnce();
  expect(other.callLastRound).not.toHaveBeenCalled();
  table.room.value = { ...table.room.value, version: 3, last_round: 4 };
  expect(wishedLastRound.of("a")).toBeUndefined();
});

test("opening a table leaves no listener behind", () => {
  vi.stubGlobal("addEventListener", vi.fn());
  openTable("c").close();
  expect(addEventListener).not.toHaveBeenCalled();
});
