/** Runs the Python on standard input with the site's Pyodide and MuJoCo, and prints its value. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import loadMujoco from "../../web/site/node_modules/@mujoco/mujoco/mujoco.js";
import { loadPyodide } from "../../web/site/node_modules/pyodide/pyodide.mjs";
import { runnerImport } from "../../web/node_modules/vite/dist/node/index.js";

// Node would print the line that threw, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const project = fileURLToPath(new URL("../..", import.meta.url));
const { module: rig } = await runnerImport(`${project}web/site/worker/rig.ts`);
const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
python.mountNodeFS("/project", project);
python.registerJsModule("mujoco_wasm", { compile: rig.rigMaker(await loadMujoco()) });
python.runPython(`
import sys
sys.path += ["/project", "/project/src", "/project/web/site/pack/added"]
import splashbox.device.runner  # It installs the site's rig.
`);
console.log(python.runPython(readFileSync(0, "utf8")));
