/** What the site's build adds to the page's. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

const POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'";

/**
 * A file server sends no policy, so the page carries its own. `data-engine` tells the check for
 * old browsers to ask for what the engine needs too.
 */
export function pageHead(): Plugin {
  return {
    name: "splashbox-page-head",
    transformIndexHtml: (html) => ({
      html: html.replace("<html", "<html data-engine"),
      tags: [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
    }),
  };
}

const LICENCES = {
  Notice: "licences/notice.txt",
  Splashbox: "../../LICENSE",
  Python: "licences/python.txt",
  NumPy: "built/numpy.txt",
  MuJoCo: "../src/screens/parent/apache-2.0.txt",
  Workbox: "node_modules/workbox-core/LICENSE",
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

/** Every file with its hash. The browser refuses a download that has any other content. */
function manifestOf(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return files.sort().map((file) => {
    const url = relative(folder, file).replaceAll(sep, "/");
    const hash = createHash("sha256").update(readFileSync(file)).digest("base64");
    // An asset's name changes with its content, so the copy in the browser's HTTP cache will do.
    return { url, revision: url.startsWith("assets/") ? null : hash, integrity: `sha256-${hash}` };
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
        define: { FILES: manifestOf(outDir), "process.env.NODE_ENV": '"production"' },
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
