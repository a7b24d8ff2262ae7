/** What the site's build adds to the page's. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";
import { es5Script } from "../src/base/old-browser/plugin.ts";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

const sha256 = (content: string | Buffer) => createHash("sha256").update(content).digest("base64");

/** The script that shows a message until the page's first files can be downloaded. */
const firstScript = () =>
  es5Script(
    readFileSync(path("first-script.ts"), "utf8"),
    "device",
    "device-needs-network",
    "device-wrong-file",
  );

/**
 * A file server sends no policy, so the page carries its own. `data-engine` tells the check for
 * old browsers to ask for what the engine needs too.
 */
export function pageHead(): Plugin {
  return {
    name: "splashbox-page-head",
    async transformIndexHtml(html) {
      const script = await firstScript();
      const policy = [
        "default-src 'self'",
        `script-src 'self' 'wasm-unsafe-eval' 'sha256-${sha256(script)}'`,
        "img-src 'self' data: blob:",
        "object-src 'none'",
        "base-uri 'none'",
      ];
      const content = policy.join("; ");
      return {
        // After the encoding, which must stand in the first kilobyte.
        html: html
          .replace("<html", "<html data-engine")
          .replace("<title>", () => `<script>${script}</script>\n    <title>`),
        tags: [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content } }],
      };
    },
  };
}

const LICENCES = {
  Notice: "licences/notice.txt",
  Splashbox: "../../LICENSE",
  Python: "licences/python.txt",
  NumPy: "built/numpy.txt",
  MuJoCo: "../src/screens/parent/apache-2.0.txt",
  idb: "node_modules/idb/LICENSE",
};

export function licences(): Plugin {
  return {
    name: "splashbox-licences",
    generateBundle() {
      const parts = Object.entries(LICENCES).map(
        ([name, file]) => `======== ${name} ========\n\n${readFileSync(path(file), "utf8")}`,
      );
      // The byte order mark names the encoding, which a plain file server does not.
      const source = `\ufeff${parts.join("\n\n")}`;
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}

/** Every file, as the service worker's `FILES` declares them. */
function filesOf(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return files.sort().map((file) => {
    const name = relative(folder, file).replaceAll(sep, "/");
    const content = readFileSync(file);
    const names = name === "index.html" ? String(content).match(/assets\/[\w.-]+/g) : undefined;
    return { name, bytes: content.length, hash: sha256(content), names };
  });
}

/** Builds the service worker last, as it lists all other files. */
export function offline(): Plugin {
  return {
    name: "splashbox-offline",
    async writeBundle({ dir: outDir = "" }) {
      await build({
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        define: { FILES: filesOf(outDir), FIRST_SCRIPT: JSON.stringify(await firstScript()) },
        build: {
          outDir,
          emptyOutDir: false,
          lib: {
            entry: path("worker/service-worker.ts"),
            formats: ["iife"],
            name: "offline",
            fileName: () => "service-worker.js",
          },
        },
      });
    },
  };
}
