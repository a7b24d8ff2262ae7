/**
 * The page's words, in Fluent. The files of `locales/LANGUAGE/` load at the start, except those
 * named `*.later.ftl`, which load with the first screen that needs many words.
 */
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { negotiateLanguages } from "@fluent/langneg";
import { computed, effect, signal } from "@preact/signals";
import { settings } from "./settings";

export type Variables = Record<string, string | number>;

const files = Object.entries(
  import.meta.glob<string>("/src/locales/*/*.ftl", { query: "?raw", import: "default" }),
).map(([path, load]) => ({
  language: path.split("/")[3] as string,
  later: path.endsWith(".later.ftl"),
  load,
}));

/** The codes of the languages that have messages. */
export const languages = [...new Set(files.map((file) => file.language))].sort();

const wanted = computed(() => {
  const wishes = [settings.language.value, ...navigator.languages].filter(Boolean);
  return negotiateLanguages(wishes, languages, { strategy: "lookup", defaultLocale: "en" })[0];
});

const bundle = signal(new FluentBundle("en"));
let withLater = false;
let latest = 0;

/** The language that the page is in. */
export const language = computed(() => bundle.value.locales[0] ?? "en");

/** Whether the chosen language could not be downloaded, so that the page stays in another. */
export const languageFailed = signal(false);

async function download(code: string): Promise<FluentBundle> {
  const needed = files.filter((file) => file.language === code && (withLater || !file.later));
  // Isolation marks would reach the voice; a name in another script has its own element instead.
  const next = new FluentBundle(code, { useIsolating: false });
  for (const text of await Promise.all(needed.map((file) => file.load()))) {
    next.addResource(new FluentResource(text));
  }
  return next;
}

async function load(): Promise<void> {
  const code = wanted.peek() ?? "en";
  const mine = ++latest;
  const next = await download(code).catch(() => download(language.peek()));
  if (mine !== latest) return loading;
  bundle.value = next;
  languageFailed.value = language.peek() !== code;
  document.documentElement.lang = language.peek();
}

let loading: Promise<void>;
effect(() => {
  wanted.value;
  loading = load();
});

/** Resolves when the chosen language's first messages are there. */
export const firstMessages = () => loading;

/** Load the `later` messages too. */
export function laterMessages(): Promise<void> {
  if (!withLater) {
    withLater = true;
    loading = load();
  }
  return loading;
}

function patternOf(id: string) {
  const [name = "", attribute] = id.split(".");
  const message = bundle.value.getMessage(name);
  return attribute ? message?.attributes[attribute] : message?.value;
}

export function hasMessage(id: string): boolean {
  return patternOf(id) != null;
}

/** A message, or with `id.attribute` one of its attributes. Components that call it stay current. */
export function t(id: string, variables?: Variables): string {
  const pattern = patternOf(id);
  const errors: Error[] = [];
  const text = pattern == null ? id : bundle.value.formatPattern(pattern, variables, errors);
  if (pattern == null || errors.length) console.error(`Message ${id}:`, errors[0] ?? "missing");
  return text;
}

/** "Ada, Bo and Cy", in the page's language. */
export function listOf(words: readonly string[]): string {
  return new Intl.ListFormat(language.value).format(words);
}

/** A language's name in that language. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}
