/** Why a file or a set of rules was refused, in the page's language. Needs the `later` messages. */

import { hasMessage, t, type Variables } from "../base/messages";
import { ApiError, errorText } from "../client/errors";
import { covers } from "../games/index";

/** The values that the table names in English, since they are too long to quote. */
const UNQUOTED = new Map<unknown, string>([
  ["a list", "[…]"],
  ["an object", "{…}"],
  ["a huge number", "999…"],
]);

/** Refusals of a file as a whole. The table reports them at line 1, which the page leaves out. */
const OF_THE_WHOLE_FILE: unknown[] = [
  "empty",
  "too-large",
  "not-unicode",
  "newer-format",
  "rules-for-record",
  "record-for-rules",
  "shelf-for-record",
  "not-a-shelf",
];

/** The first game's message with this ending. Where games share one, it means the same in each. */
function gameMessage(games: readonly string[], ending: string): string | undefined {
  return games.map((game) => `${game}-${ending}`).find(hasMessage);
}

function variablesOf({ variables }: ApiError): Variables {
  const value = UNQUOTED.get(variables.value);
  return value ? { ...variables, value } : variables;
}

function causeOf(error: ApiError, games: readonly string[]): string {
  const { fault, line } = error.details;
  if (fault) {
    const id = hasMessage(`fault-${fault}`)
      ? `fault-${fault}`
      : gameMessage(games, `fault-${fault}`);
    return id ? t(id, variablesOf(error)) : errorText(error);
  }
  const refusal = line ? gameMessage(games, `refusal-${error.code}`) : undefined;
  return refusal ? `${t("fault-illegal-event")} ${t(refusal, error.variables)}` : errorText(error);
}

/** Why rules or a record were refused. Without `game`, every game's messages are searched. */
export function refusalText(error: unknown, game?: string): string {
  if (!(error instanceof ApiError)) return errorText(error);
  const games = game ? [game] : covers.map(({ name }) => name);
  const cause = causeOf(error, games);
  const { key } = error.details;
  const rule = typeof key === "string" && !key.includes(".") && gameMessage(games, `rule-${key}`);
  return rule ? t("parent-rule-refused", { rule: t(rule), cause }) : cause;
}

/** Why a file was refused, after its name and the game and line at which reading stopped. */
export function fileRefusalText(file: File, error: unknown, game?: string): string {
  const details = error instanceof ApiError ? error.details : {};
  const [line, number] = [Number(details.line), Number(details.game_number)];
  const place = number ? t("parent-file-game", { file: file.name, number }) : file.name;
  const facts = { file: place, cause: refusalText(error, game) };
  const placed = line > 1 || (line === 1 && !OF_THE_WHOLE_FILE.includes(details.fault));
  return placed ? t("parent-file-line", { ...facts, line: String(line) }) : t("parent-file", facts);
}
