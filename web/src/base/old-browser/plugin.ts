/** Builds `check.ts`, with its message in every language, into a script that any browser can run. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Plugin } from "vite";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

function messageIn(language: string, file: string, id: string): string {
  const bundle = new FluentBundle(language);
  bundle.addResource(new FluentResource(read(`../../locales/${language}/${file}.ftl`)));
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? "");
}

/** A source file as ES5, in which `MESSAGES` holds some messages of a Fluent file in each language. */
export async function es5Script(source: string, file: string, ...ids: string[]): Promise<string> {
  const { default: ts } = await import("typescript");
  const languages = readdirSync(new URL("../../locales", import.meta.url));
  const messages = Object.fromEntries(
    languages.map((code) => [code, ids.map((id) => messageIn(code, file, id))]),
  );
  const options = { target: ts.ScriptTarget.ES5, removeComments: true };
  const code = ts.transpile(source, options);
  const script = `(function (MESSAGES) {\n${code}})(${JSON.stringify(messages)});\n`;
  // A file server may name no encoding, so the script keeps to ASCII.
  const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return script.replace(/[^\n -~]/g, escaped);
}

export const oldBrowserScript = () => es5Script(read("check.ts"), "shell", "old-browser");

/** The script is a file, since the server's content security policy forbids an inline one. */
export function oldBrowser(): Plugin {
  let src = "";
  return {
    name: "splashbox-old-browser",
    apply: "build",
    async buildStart() {
      const source = await oldBrowserScript();
      const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
      src = `assets/old-browser-${hash}.js`;
      this.emitFile({ type: "asset", fileName: src, source });
    },
    transformIndexHtml: () => [
      { tag: "script", attrs: { src, defer: true }, injectTo: "head-prepend" },
    ],
  };
}
