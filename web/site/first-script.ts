/**
 * Stands in index.html itself, so that it runs even when no other file arrives. If the page cannot
 * start, it says why, and reloads once the first files can be downloaded.
 * The build compiles it to ES5, so it may import nothing and await nothing.
 */

/** The messages in each language. */
declare const MESSAGES: Record<string, [needsNetwork: string, wrongFile: string]>;

(() => {
  const RETRY_MS = 3000;
  const LATE_MS = 15_000;
  const RELOADS = "splashbox.1.start-reloads";

  const wishes = navigator.languages.map((tag) => tag.slice(0, 2));
  const language = wishes.filter((code) => code in MESSAGES)[0] || "en";
  const message = document.createElement("main");

  function tell(hostIsAtFault: boolean): void {
    message.textContent = MESSAGES[language]?.[hostIsAtFault ? 1 : 0] || "";
  }

  /** How often this script has reloaded since the page last started. A number replaces the count. */
  function reloads(count?: number): number {
    try {
      if (count !== undefined) sessionStorage[RELOADS] = count;
      return Number(sessionStorage[RELOADS]) || 0;
    } catch {
      return 0;
    }
  }

  const whole = (response: Response) => (response.ok ? response.text() : Promise.reject(response));

  /** A reload without a network would end on the browser's error page. */
  function reloadWhenPossible(): void {
    fetch(location.pathname)
      .then(whole)
      .then((html) => html.match(/assets\/[\w.-]+/g) || Promise.reject())
      .then((assets) => Promise.all(assets.map((asset) => fetch(asset).then(whole))))
      .then(
        () => {
          reloads(reloads() + 1);
          location.reload();
        },
        (refusal) => {
          tell(refusal instanceof Response);
          setTimeout(reloadWhenPossible, RETRY_MS);
        },
      );
  }

  function onFailure(): void {
    if (document.readyState === "loading") {
      addEventListener("DOMContentLoaded", onFailure);
      return;
    }
    const page = document.getElementById("page");
    if (page?.firstChild) reloads(0);
    if (!page || page.firstChild) return;
    message.style.cssText = "max-width:26em; margin:auto; padding:25vh 1em; font:1.3rem system-ui";
    // It reloads only after the first files have arrived, so by now the network is not the cause.
    tell(reloads() >= 2);
    document.documentElement.lang = language;
    // Removing #page keeps the page from starting without its styles.
    document.body.replaceChild(message, page);
    setTimeout(reloadWhenPossible, RETRY_MS * 2 ** reloads());
  }

  function onError({ target }: Event): void {
    if (target instanceof Element && target.matches("script, [rel=stylesheet]")) onFailure();
  }

  addEventListener("error", onError, true);
  addEventListener("splashbox:no-messages", onFailure);
  setTimeout(onFailure, document.querySelector("#page[data-failed]") ? 0 : LATE_MS);
})();
