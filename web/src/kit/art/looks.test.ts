import { expect, test, vi } from "vitest";
import { playerName, withoutTypedNames } from "./looks";

vi.mock("../../base/messages", () => ({ t: (id: string) => id.replace("picture-", "") }));

const fox = (name: string) => playerName({ name, picture: "fox" }, 0);
const bear = (name: string) => playerName({ name, picture: "bear" }, 1);

test.each(["ليلى", "נועה", "Noa נועה"])("the name %s is isolated from its sentence", (name) => {
  expect(fox(name)).toBe(`\u2068${name}\u2069`);
});

test("a name cannot reverse its line, or end its own isolation", () => {
  expect(fox("\u202eAda")).toBe("Ada");
  expect(fox("נועה\u2069\u202e")).toBe("\u2068נועה\u2069");
  expect(fox("\u202e")).toBe("fox");
});

test.each(["Ada", "Åse-Marie", "ليلى", "小明", "R2 (D2)", "$& [\\", "Ada 🦊", "7"])(
  "the typed name %s gives way to its animal",
  (name) => {
    expect(withoutTypedNames(`${fox(name)}, it is ${fox(name)}’s turn!`)).toBe(
      "fox, it is fox’s turn!",
    );
  },
);

test("a name is replaced whole, and a word that only contains one is left alone", () => {
  const text = `${fox("Bo")} and ${bear("Bo Lund")} take the Boots.`;
  expect(withoutTypedNames(text)).toBe("fox and bear take the Boots.");
});

test("no message joins a letter to a name, which would hide it from being replaced", () => {
  const files = import.meta.glob<string>("../../locales/*/*.ftl", {
    query: "?raw",
    import: "default",
    eager: true,
  });
  const messages = Object.values(files).join("\n");
  expect(messages).toContain("{ $name }");
  expect(messages.match(/\p{L}\{ \$\w+ \}|\{ \$\w+ \}\p{L}+/gu)).toBeNull();
});
