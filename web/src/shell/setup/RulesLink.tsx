import { useLayoutEffect, useState } from "preact/hooks";
import type { GameEntry } from "../api";
import type { Cover } from "../game";
import { t } from "../languages/messages";
import { lazy } from "../lazy";
import { query, redirect, route } from "../routes";
import { chosenWay, wayMessage } from "./choice";
import { takeRules } from "./ruleLinks";
import { WayPicture } from "./Ways";

const BadRulesLink = lazy(async () => (await import("./BadRulesLink")).BadRulesLink);

/** Takes the rules out of the address, and shows that they are chosen or why they are not. */
export function RulesLink({ cover, game }: { cover: Cover; game: GameEntry }) {
  const [outcome, setOutcome] = useState<{ taken?: boolean; error?: unknown }>({});
  const asked = query.value;
  useLayoutEffect(() => {
    if (!asked) return;
    takeRules(game, asked).then(
      (taken) => setOutcome({ taken }),
      (error) => setOutcome({ error }),
    );
    redirect(...route.peek());
  }, [asked]);

  if (outcome.error) {
    return <BadRulesLink game={game} error={outcome.error} onClose={() => setOutcome({})} />;
  }
  if (!outcome.taken || route.value.length > 2) return null;
  const way = chosenWay(game);
  return (
    <p class="link-taken paper" role="status">
      <WayPicture cover={cover} game={game} way={way} />
      {t(wayMessage(game, way))}
    </p>
  );
}
