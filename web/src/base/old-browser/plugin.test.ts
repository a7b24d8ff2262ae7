import { runInNewContext } from "node:vm";
import { beforeAll, expect, test } from "vitest";
import { oldBrowserScript } from "./plugin";

let script: string;
beforeAll(async () => {
  script = await oldBrowserScript();
}, 120_000);

const PAGE_NEEDS = { HTMLDialogElement: {}, PointerEvent: {} };
const ENGINE_NEEDS = { Worker: {}, indexedDB: {}, BroadcastChannel: {}, DecompressionStream: {} };

/** The texts that the script shows in a browser with these globals. */
function shown(globals: object, { site = false, languages = ["en-GB"] } = {}): string[] {
  const texts: { textContent: string }[] = [];
  const document = {
    documentElement: { hasAttribute: () => site },
    body: { replaceChild() {} },
    getElementById: () => ({}),
    createElement: () => ({ appendChild: (child: never) => texts[texts.push(child) - 1] }),
  };
  const browser = { ...globals, document, navigator: { languages }, addEventListener() {} };
  runInNewContext(`var window = this; ${script}`, browser);
  return texts.map(({ textContent }) => textContent);
}

test("the script has no syntax newer than ES5", () => {
  expect(script).not.toMatch(/=>|`|\.\.\.|\?\.|\?\?|\b(const|let|class|import|export) /);
});

test("a browser that has all that the page needs is shown nothing", () => {
  expect(shown(PAGE_NEEDS)).toEqual([]);
  expect(shown({ ...PAGE_NEEDS, ...ENGINE_NEEDS }, { site: true })).toEqual([]);
});

test("the site asks for more than the server's page, and each names its own floor", () => {
  expect(shown({})[1]).toContain("Safari 15.4");
  expect(shown(PAGE_NEEDS, { site: true })[1]).toContain("Safari 16.4");
});

test("the message is in the first of the browser's languages that there is, or in English", () => {
  expect(shown({}, { languages: ["ja", "da-DK", "de"] })[0]).toContain("for gammel");
  expect(shown({}, { languages: ["ja"] })[0]).toContain("too old");
});
