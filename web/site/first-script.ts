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
  const FAILURES = "splashbox.1.failed-starts";

  const wishes = navigator.languages.map((tag) => tag.slice(0, 2));
  const language = wishes.filter((code) => code in MESSAGES)[0] || "en";
  const message = document.createElement("main");

  function tell(hostIsAtFault: boolean): void {
    message.textContent = MESSAGES[language]?.[hostIsAtFault ? 1 : 0] || "";
  }

  /** How often in a row this tab has failed to start. A number replaces the count. */
  function failures(count?: number): number {
    try {
      if (count !== undefined) sessionStorage[FAILURES] = count;
      return Number(sessionStorage[FAILURES]) || 0;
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
        () => location.reload(),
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
    if (!page) return;
    const earlier = failures();
    failures(page.firstChild ? 0 : earlier + 1);
    if (page.firstChild) return;
    message.style.cssText = "max-width:26em; margin:auto; padding:25vh 1em; font:1.3rem system-ui";
    // Each reload came after the first files had arrived, so two in vain point to the host.
    tell(earlier >= 2);
    document.documentElement.lang = language;
    // Removing #page keeps the page from starting without its styles.
    document.body.replaceChild(message, page);
    setTimeout(reloadWhenPossible, RETRY_MS * 2 ** earlier);
  }

  function onError({ target }: Event): void {
    if (target instanceof Element && target.matches("script, [rel=stylesheet]")) onFailure();
  }

  addEventListener("error", onError, true);
  addEventListener("splashbox:no-messages", onFailure);
  setTimeout(onFailure, document.querySelector("#page[data-failed]") ? 0 : LATE_MS);
})();
