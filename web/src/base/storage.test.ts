import { beforeEach, expect, test, vi } from "vitest";

let entries: Map<string, string>;
let listeners: ((event: { key: string | null }) => void)[];

beforeEach(() => {
  entries = new Map();
  listeners = [];
  const localStorage = {
    getItem: (key: string) => entries.get(key) ?? null,
    setItem: (key: string, value: string) => entries.set(key, value),
    removeItem: (key: string) => entries.delete(key),
  };
  vi.stubGlobal("window", { localStorage });
  vi.stubGlobal("addEventListener", (type: string, listener: (typeof listeners)[0]) => {
    if (type === "storage") listeners.push(listener);
  });
});

async function openTab() {
  vi.resetModules();
  const { storedMap, isText } = await import("./storage");
  return storedMap("preset", isText);
}

test("a tab keeps what another has stored, even before it is told of it", async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.set("ice", "little");
  second.set("pond", "wild");
  expect(JSON.parse(entries.get("splashbox.1.preset") ?? "")).toEqual({
    ice: "little",
    pond: "wild",
  });
});

test("a tab follows what another stores, and a storage that is cleared", async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.set("ice", "little");
  for (const listener of listeners) listener({ key: "splashbox.1.preset" });
  expect(second.of("ice")).toBe("little");
  entries.clear();
  for (const listener of listeners) listener({ key: null });
  expect([second.of("ice"), entries.size]).toEqual([undefined, 0]);
});

test("one game's damaged value costs the other games nothing", async () => {
  entries.set("splashbox.1.preset", '{"ice": 7, "pond": "wild"}');
  const tab = await openTab();
  expect([tab.of("ice"), tab.of("pond")]).toEqual([undefined, "wild"]);
});

test("opening a tab rewrites nothing, even what it cannot read", async () => {
  entries.set("splashbox.1.preset", "[");
  await openTab();
  expect(entries.get("splashbox.1.preset")).toBe("[");
});
