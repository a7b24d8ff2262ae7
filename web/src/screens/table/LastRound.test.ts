import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import type { Controller } from "./controller";
import { sendWishWhenDue, wishedLastRound, wishStatus } from "./LastRound";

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

const at = (round: number, last_round: number | null = null) => ({
  round,
  last_round,
  over: false,
  can_call_last_round: true,
});

test("a wish waits for its round, and is sent late if that was missed", () => {
  const moments = [at(3), at(4), at(5, 9)];
  expect(moments.map((now) => wishStatus(4, now))).toEqual(["wait", "send", "send"]);
});

test("a wish waits until the table would take it", () => {
  expect(wishStatus(1, { ...at(1), can_call_last_round: false })).toBe("wait");
});

test("a wish is needless when the game ends as soon anyway", () => {
  const moments = [at(3, 4), at(6, 6), { ...at(3), over: true }];
  for (const now of moments) expect(wishStatus(4, now)).toBe("needless");
});
