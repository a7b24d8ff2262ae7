/** Fills `built` with the site's Python, and with the catalogue as that Python gives it. */
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

// Node would print the line that threw, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };

// Bytecode without column numbers is a tenth smaller.
const whole = await loadPyodide({ env: { ...env, PYTHONNODEBUGRANGES: "1" } });
whole.mountNodeFS("/site", path(".."));
whole.mountNodeFS("/source", path("../../../src"));
whole.runPython(`
import os, sys
at_start, library = list(sys.modules), os.path.dirname(sys.modules["ast"].__file__)
sys.path.append("/site")
from pack.archives import pack
pack(at_start, library, "/site/wheels", "/source", "/site/built")
`);

// A module that was wrongly left out of an archive fails here, and not on a tablet.
const unpacked = (name) => new Uint8Array(gunzipSync(readFileSync(path(`../built/${name}.bin`))));
writeFileSync(path("../built/boot.zip"), unpacked("boot"));
const trimmed = await loadPyodide({ env, stdLibURL: path("../built/boot.zip") });
trimmed.unpackArchive(unpacked("library"), "zip");
const host = trimmed.pyimport("splashbox.device.host").Host(...Array(4));
const [, catalogue] = await host.request("GET /api/catalogue", "{}", false, undefined, undefined);
trimmed.unpackArchive(unpacked("numpy"), "zip");
trimmed.runPython(`
from splashbox.games import GAMES
for game in GAMES.values():
    game.bots["champion"]()
`);
writeFileSync(path("../built/catalogue.json"), catalogue);
