/** As much of a browser as the kit touches when it is imported. Vitest runs this before each file. */
const nothing = () => {};

Object.assign(globalThis, {
  window: globalThis,
  location: { hash: "" },
  history: { state: null },
  addEventListener: nothing,
  removeEventListener: nothing,
  matchMedia: () => ({ matches: false, addEventListener: nothing }),
  document: { addEventListener: nothing, documentElement: { toggleAttribute: nothing } },
  MutationObserver: class {
    observe() {}
  },
});
Object.defineProperty(globalThis, "navigator", {
  value: { languages: ["en"] },
  configurable: true,
});
