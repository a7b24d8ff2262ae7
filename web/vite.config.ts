import { defineConfig } from "vitest/config";
import { oldBrowser } from "./src/base/old-browser/plugin.ts";

export default defineConfig({
  plugins: [oldBrowser()],
  test: { setupFiles: "src/kit/browser.testing.ts" },
  build: {
    outDir: "../src/splashbox/server/page",
    emptyOutDir: true,
    target: ["es2020", "safari15"], // Families hand their old tablets down.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800, // three.js, which loads only for the pond.
  },
});
