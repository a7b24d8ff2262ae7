/**
 * Fails if the page's styles or scripts use anything that one of the oldest supported browsers
 * lacks, according to MDN's data. A style inside `@supports` is fine, and so is a use with `?.`.
 */
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import postcss from "postcss";
import ts from "typescript";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
const path = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Styles that the page plays well without. Old browsers know `start` and `end` only in grids. */
const OPTIONAL_STYLES =
  /^(-webkit-|cursor|accent-color|color-scheme|font-family|forced-color|overscroll|scrollbar)|: (start|end)$/;
/** What scripts reach only after they have found it. */
const GUARDED = /^(WakeLock|UserActivation\.|Navigator\.share$)/;

/** The floors are those that the message for old browsers names. */
const check = readFileSync(path("../src/base/old-browser/check.ts"), "utf8");
const [SITE, PAGE] = [...check.matchAll(/Safari ([\d.]+) · Chrome (\d+) · Firefox (\d+)/g)].map(
  ([, safari, chrome, firefox]) => ({ safari_ios: safari, chrome, firefox }),
);

/** The build adds prefixes, so support under one counts. */
function hasBy(support, floor) {
  return [support].flat().some(({ version_added: added, version_removed, flags }) => {
    const isInTime = Number.parseFloat(String(added).replace("≤", "")) <= Number(floor);
    return isInTime && !flags && !(Number.parseFloat(version_removed) <= Number(floor));
  });
}

function hold(name, feature, file, line) {
  const support = feature?.__compat?.support;
  if (!support || OPTIONAL_STYLES.test(name) || GUARDED.test(name)) return;
  const floors = /\/(site\/worker|client\/device)\//.test(file) ? SITE : PAGE;
  const lacking = Object.entries(floors).filter(
    ([browser, floor]) => !hasBy(support[browser], floor),
  );
  if (!lacking.length) return;
  const browsers = lacking.map((pair) => pair.join(" ")).join(", ");
  console.error(`${relative(path(".."), file)}:${line}: ${name} is missing in ${browsers}`);
  process.exitCode = 1;
}

/** MDN files a function or a keyword at any depth. */
function find(tree, key) {
  if (!tree || tree[key]) return tree?.[key];
  const branches = Object.entries(tree).filter(([name]) => name !== "__compat");
  return branches.map(([, branch]) => find(branch, key)).find(Boolean);
}

/** The newer units, which MDN files in groups. */
const UNITS = [
  [/\d[dsl]v(h|w|min|max)\b/, mdn.css.types.length.viewport_percentage_units_dynamic],
  [/\dcq(h|w|i|b|min|max)\b/, mdn.css.types.length.container_query_length_units],
  [/\dlh\b/, mdn.css.types.length.lh],
];

function checkStyles(file) {
  postcss.parse(readFileSync(file, "utf8")).walk((node) => {
    for (let outer = node; outer; outer = outer.parent) if (outer.name === "supports") return;
    const at = (name, feature) => hold(name, feature, file, node.source.start.line);
    if (node.type === "atrule") at(`@${node.name}`, mdn.css["at-rules"][node.name]);
    for (const [name, bare] of node.selector?.matchAll(/::?([\w-]+)/g) ?? []) {
      at(name, mdn.css.selectors[bare]);
    }
    if (node.type !== "decl") return;
    const property = mdn.css.properties[node.prop];
    at(node.prop, property);
    for (const [, word, call] of node.value.matchAll(/(?<![\w#-])([a-z][\w-]*)(\()?/g)) {
      if (call) at(`${word}()`, find(mdn.css.types, word));
      else at(`${node.prop}: ${word}`, property?.[word]);
    }
    for (const [pattern, feature] of UNITS) {
      if (pattern.test(node.value)) at(`${node.prop}: ${node.value}`, feature);
    }
  });
}

/** The browser's or the language's feature that a name in a script stands for, if it is one. */
function featureOf(node, checker, program) {
  const [declaration] = checker.getSymbolAtLocation(node)?.declarations ?? [];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
  const { api, javascript } = mdn;
  const named = (name) => api[name] ?? javascript.builtins[name] ?? javascript.builtins.Intl[name];
  if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
    return [node.text, named(node.text) ?? api.Window[node.text]];
  }
  // A member may be declared in a mixin, so the object's own type is asked too.
  const object = node.parent.expression;
  const owners = [
    checker.getTypeAtLocation(object).getNonNullableType().symbol?.name,
    declaration.parent.name?.text,
    object.getText(),
  ];
  for (const owner of owners.map((name) => name?.replace(/^Readonly|Constructor$/, ""))) {
    const feature = named(owner)?.[node.text] ?? named(owner)?.[`${node.text}_static`];
    if (feature) return [`${owner}.${node.text}`, feature];
  }
}

function checkScripts(project) {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(path(project), {}, host);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  for (const file of fileNames.filter((name) => /\/(src|worker)\/(?!.*(test|plugin))/.test(name))) {
    const source = program.getSourceFile(file);
    (function visit(node) {
      if (ts.isTypeNode(node)) return;
      const isGuarded = node.parent?.parent?.questionDotToken && node.parent.name === node;
      const found = ts.isIdentifier(node) && !isGuarded && featureOf(node, checker, program);
      if (found) hold(...found, file, source.getLineAndCharacterOfPosition(node.end).line + 1);
      node.forEachChild(visit);
    })(source);
  }
}

for (const name of readdirSync(path("../src"), { recursive: true })) {
  if (name.endsWith(".css")) checkStyles(path(`../src/${name}`));
}
checkScripts("../tsconfig.json");
checkScripts("tsconfig.json");
