// Prints, as JSON, the messages that the page defines and the ids that its code asks for.
const { readdirSync, readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");

const [web, source] = process.argv.slice(2);
const fromWeb = createRequire(join(web, "package.json"));
const fluent = fromWeb("@fluent/syntax");
const ts = fromWeb("typescript");

function* nodesIn(node) {
  if (typeof node !== "object" || node === null) return;
  yield node;
  for (const child of Object.values(node)) yield* nodesIn(child);
}

function describe(pattern) {
  const all = (type) => [...nodesIn(pattern)].filter((node) => node.type === type);
  const dotted = ({ id, attribute }) => id.name + (attribute ? `.${attribute.name}` : "");
  return {
    variables: all("VariableReference").map(({ id }) => id.name),
    references: all("MessageReference").map(dotted),
    choices: all("SelectExpression").map(({ variants }) =>
      variants.map(({ key }) => key.name ?? key.value),
    ),
  };
}

function messagesIn(text) {
  const { body } = fluent.parse(text, { withSpans: false });
  const messages = body
    .filter((entry) => entry.type === "Message")
    .flatMap(({ id, value, attributes }) => [
      ...(value ? [{ id: id.name, ...describe(value) }] : []),
      ...attributes.map((it) => ({ id: `${id.name}.${it.id.name}`, ...describe(it.value) })),
    ]);
  return { messages, junk: body.filter((entry) => entry.type === "Junk").map((it) => it.content) };
}

/** The texts that an expression can have, with * for what is filled in. */
function textsOf(node) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(textsOf);
  if (!ts.isTemplateExpression(node)) return [];
  return [
    [node.head, ...node.templateSpans.map((span) => span.literal)].map((it) => it.text).join("*"),
  ];
}

/** The first arguments of `t` and `iconLine`, and the `id` of lines. */
function idsIn(node, found = []) {
  if (ts.isCallExpression(node) && ["t", "iconLine"].includes(node.expression.text))
    found.push(...textsOf(node.arguments[0]));
  if (ts.isPropertyAssignment(node) && node.name.text === "id")
    found.push(...textsOf(node.initializer));
  ts.forEachChild(node, (child) => void idsIn(child, found));
  return found;
}

const survey = { defined: {}, used: {} };
for (const file of readdirSync(source, { recursive: true })) {
  const name = file.replaceAll("\\", "/");
  const text = () => readFileSync(join(source, file), "utf8");
  if (name.endsWith(".ftl")) survey.defined[name] = messagesIn(text());
  if (/(?<!\.test)\.tsx?$/.test(name))
    survey.used[name] = idsIn(ts.createSourceFile(name, text(), ts.ScriptTarget.Latest));
}
process.stdout.write(JSON.stringify(survey));
