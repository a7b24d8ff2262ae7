// Prints, as JSON, every wording of every message by language and id, with variables as {name}.
const { readdirSync, readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { basename, dirname, join } = require("node:path");

const [web] = process.argv.slice(2);
const fluent = createRequire(join(web, "package.json"))("@fluent/syntax");

/** Each text that a part of a message can have: one for every choice among its variants. */
function wordingsOf(node, messages) {
  const of = (part) => wordingsOf(part, messages);
  const append = (starts, part) => starts.flatMap((start) => of(part).map((end) => start + end));
  switch (node.type) {
    case "Pattern":
      return node.elements.reduce(append, [""]);
    case "Placeable":
      return of(node.expression);
    case "SelectExpression":
      return node.variants.flatMap(({ value }) => of(value));
    case "VariableReference":
      return [`{${node.id.name}}`];
    case "MessageReference": {
      const { value, attributes } = messages.get(node.id.name);
      return of(attributes.find(({ id }) => id.name === node.attribute?.name)?.value ?? value);
    }
    default:
      return [node.value];
  }
}

const languages = {};
for (const file of readdirSync(join(web, "src"), { recursive: true })) {
  if (!file.endsWith(".ftl")) continue;
  const language = basename(dirname(file));
  languages[language] ??= new Map();
  for (const entry of fluent.parse(readFileSync(join(web, "src", file), "utf8")).body)
    if (entry.type === "Message") languages[language].set(entry.id.name, entry);
}

const wordings = {};
for (const [language, messages] of Object.entries(languages)) {
  wordings[language] = {};
  for (const [name, { value, attributes }] of messages) {
    if (value) wordings[language][name] = wordingsOf(value, messages);
    for (const { id, value } of attributes)
      wordings[language][`${name}.${id.name}`] = wordingsOf(value, messages);
  }
}
process.stdout.write(JSON.stringify(wordings));
