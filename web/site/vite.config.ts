/** The page's build, with the device's transport in place of the server's. */
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defaultClientConditions, defineConfig, mergeConfig } from "vite";
import page from "../vite.config.ts";
import { licences, offline, pageHead } from "./plugins.ts";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const size = (file: string) => statSync(path(file)).size;

export default mergeConfig(
  page,
  defineConfig({
    root: path(".."),
    base: "./",
    logLevel: "warn",
    resolve: { conditions: ["site", ...defaultClientConditions] },
    define: {
      BYTES: {
        interpreter: size("node_modules/pyodide/pyodide.asm.wasm"),
        boot: size("built/boot.bin"),
        library: size("built/library.bin"),
        catalogue: size("built/catalogue.json"),
        numpy: size("built/numpy.bin"),
        mujoco: size("node_modules/@mujoco/mujoco/mujoco.wasm"),
      },
    },
    worker: {
      format: "es",
      // Pyodide and MuJoCo also hold code for Node, which never runs in a browser.
      rolldownOptions: {
        external: [/^node:/, "module", "ws"],
        checks: { eval: false, commonJsVariableInEsm: false },
      },
    },
    build: { outDir: path("../../site"), chunkSizeWarningLimit: 1500, reportCompressedSize: false },
    plugins: [pageHead(), licences(), offline()],
  }),
);
