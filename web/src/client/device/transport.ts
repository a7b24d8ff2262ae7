/** The site's transport: the table runs in a worker of this page. */
import { ApiError } from "../errors";
import type { Answer, Call, Operation, Transport } from "../transport";
import { WorkerDied } from "./engine";
import { listen } from "./listen";
import { keepOffline, offline } from "./offline";
import { askToPersist, persistent } from "./persistence";
import type { Question, Reply } from "./protocol";
import { shownWhileWaiting } from "./waiting";
import { table } from "./workers";

const CATALOGUE = new URL("../../../site/built/catalogue.json", import.meta.url);

/** A request that kills so many workers that had started is given up. */
const MOST_DEATHS = 3;

/** Written when the site is built, so that home and set-up need no engine. */
async function catalogue(): Promise<unknown> {
  try {
    return await (await fetch(CATALOGUE)).json();
  } catch {
    throw new ApiError("offline");
  }
}

/** A question's key makes it safe to ask again, whatever the dead worker had done. */
async function ask(question: Question, abandoned: AbortSignal): Promise<Reply> {
  for (let deaths = 0; deaths < MOST_DEATHS && !abandoned.aborted; ) {
    try {
      return await table.call("request", question);
    } catch (error) {
      if (!(error instanceof WorkerDied)) throw error;
      if (error.hadStarted) deaths++;
    }
  }
  throw new ApiError("engine-stopped");
}

async function request(operation: Operation, { params, body, token, key }: Call) {
  if (operation === "get_catalogue") return catalogue();
  if (operation === "create_room" || operation === "import_shelf") askToPersist();
  const question = {
    operation,
    params: params ?? {},
    seated: token !== undefined,
    body: body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : JSON.stringify(body),
    key,
  };
  const reply = await shownWhileWaiting(operation, (abandoned) => ask(question, abandoned));
  if (reply[0] === "nothing") return undefined;
  if (reply[0] === "text") return reply[1];
  const answer = JSON.parse(reply[1]);
  if (reply[0] === "json") return answer;
  throw new ApiError(answer.code, answer.detail, answer.details);
}

export const transport: Transport = {
  request: <Name extends Operation>(operation: Name, call: Call<Name>) =>
    request(operation, call as Call) as Promise<Answer<Name>>,
  listen,
  device: { offline, persistent },
};

// On a slow network the first screen comes first, then the engine, and then all the rest.
addEventListener("load", () => table.start());
keepOffline(table.loading);
