/** What kind of browser shows the page. */

/** Safari, and every other browser on an iPad or an iPhone. */
export const isApple = () => navigator.vendor?.startsWith("Apple");

/** Whether the page runs as an app on the home screen. */
export const isApp = () =>
  matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;

/** Apple's browsers erase what a site stores after seven days without a visit, but not an app's. */
export const erasesUnusedSites = () => isApple() && !isApp();
