/** The page's two workers, and the traffic between them. */
import script from "../../../site/worker/main.ts?worker&url";
import { Engine } from "./engine";
import type { News, Role } from "./protocol";

const spawner = (name: Role) => () => new Worker(script, { type: "module", name });

/** What to do with each room that the table sends, by the number of its watch. */
export const watches = new Map<number, (room: string) => void>();

export const thinker = new Engine({ spawn: spawner("thinker"), silenceMs: 180_000 });
export const table = new Engine({ spawn: spawner("table"), silenceMs: 40_000, onNews });

async function onNews(news: News, sender: Worker): Promise<void> {
  if (news.type === "room") return watches.get(news.watch)?.(news.room);
  const outcome = await thinker.call("think", news.pickled).catch(() => undefined);
  // Straight to the sender: a table that has replaced it numbers its own jobs anew.
  sender.postMessage({ id: 0, method: "thought", argument: { job: news.job, outcome } });
}
