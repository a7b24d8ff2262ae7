/**
 * Tells of a browser that is too old, in place of a blank page. `plugin.ts` compiles this to a plain
 * ES5 script that runs before the page, so it may import nothing and call nothing newer than ES5.
 */

/** The message in each language. */
declare const MESSAGES: Record<string, [string]>;

(() => {
  const hasEngine = document.documentElement.hasAttribute("data-engine");
  const floors = hasEngine
    ? "Safari 16.4 · Chrome 112 · Firefox 114"
    : "Safari 15.4 · Chrome 92 · Firefox 98";
  const needs = ["HTMLDialogElement", "Array.prototype.at", "Intl.DisplayNames", "PointerEvent"];
  if (hasEngine) {
    needs.push("WebAssembly", "Worker", "indexedDB", "BroadcastChannel", "DecompressionStream");
  }

  /** By `in`, since merely reading `indexedDB` throws where storage is forbidden. */
  function has(scope: object, [name = "", ...rest]: string[]): boolean {
    return name in scope && (!rest.length || has(scope[name as keyof object], rest));
  }

  function showMessage(): void {
    const page = document.getElementById("page");
    if (!page || page.firstChild) return;
    const wishes = (navigator.languages || [navigator.language]).map((tag) => tag.slice(0, 2));
    const language = wishes.filter((code) => code in MESSAGES)[0] || "en";
    const message = document.createElement("main");
    message.className = "old-browser";
    message.appendChild(document.createElement("h1")).textContent = MESSAGES[language]?.[0] || "";
    message.appendChild(document.createElement("p")).textContent = floors;
    document.documentElement.lang = language;
    // Without its element, a page that half works cannot start.
    document.body.replaceChild(message, page);
  }

  if (!needs.every((path) => has(window, path.split(".")))) showMessage();
  addEventListener("error", ({ error }) => error instanceof SyntaxError && showMessage());
})();
