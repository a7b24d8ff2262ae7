import { expect, test } from "vitest";
import { timingOf } from "./timing";

const file = (bytes: number) => new Blob([new Uint8Array(bytes)]);

test("a game's record that gets no answer is sent again within five seconds", () => {
  expect(timingOf("check_record", file(30_000)).repeatMs).toBeLessThan(5000);
});

test("a huge file is not sent again while the server may be reading it", () => {
  expect(timingOf("replay_file", file(8_000_000)).repeatMs).toBeGreaterThan(120_000);
});
