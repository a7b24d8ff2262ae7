/** Why a file or a set of rules was refused, in the page's language. Needs the `later` messages. */
import { covers } from "../../games";
import { ApiError, errorText } from "../connection/errors";
import { hasMessage, t } from "../languages/messages";

/** The message with this ending, if exactly one of the games has it. */
function ofOneGame(games: readonly string[], ending: string): string | undefined {
  const found = games.map((game) => `${game}-${ending}`).filter(hasMessage);
  return found.length === 1 ? found[0] : undefined;
}

function causeOf(error: ApiError, games: readonly string[]): string {
  const { fault, line } = error.details;
  if (fault) {
    const id = hasMessage(`fault-${fault}`) ? `fault-${fault}` : ofOneGame(games, `fault-${fault}`);
    return id ? t(id, error.variables) : error.message;
  }
  if (!line || hasMessage(`error-${error.code}`)) return t(error.line.id, error.line.variables);
  const refusal = ofOneGame(games, `refusal-${error.code}`);
  return `${t("fault-illegal-event")} ${refusal ? t(refusal, error.variables) : ""}`.trim();
}

/** The cause, after the name of the rule that it is about. A record may be of any game. */
export function faultText(error: unknown, game?: string): string {
  if (!(error instanceof ApiError)) return errorText(error);
  const games = game ? [game] : covers.map(({ name }) => name);
  const cause = causeOf(error, games);
  const { key } = error.details;
  const rule = typeof key === "string" && !key.includes(".") && ofOneGame(games, `rule-${key}`);
  return rule ? t("parent-rule-refused", { rule: t(rule), cause }) : cause;
}

/** The same after the file's name, and the game and the line that are to blame. */
export function fileProblem(file: File, error: unknown, game?: string): string {
  const details = error instanceof ApiError ? error.details : {};
  const [line, number] = [Number(details.line), Number(details.game_number)];
  const place = number ? t("parent-file-game", { file: file.name, number }) : file.name;
  const facts = { file: place, cause: faultText(error, game) };
  return line ? t("parent-file-line", { ...facts, line: String(line) }) : t("parent-file", facts);
}
