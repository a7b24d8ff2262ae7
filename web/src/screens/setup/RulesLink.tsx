import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/messages";
import { clearQuery, query, route } from "../../base/routes";
import type { GameEntry } from "../../client/api";
import { lazy } from "../../client/lazy";
import type { Cover } from "../../kit/game";
import { chosenWay, wayMessage } from "../../parts/ways";
import { followLink, type LinkOutcome } from "./ruleLinks";
import { WayPicture } from "./Ways";

const BadRulesLink = lazy(async () => (await import("./BadRulesLink")).BadRulesLink);

/** Follows the rules in the address, and shows that they are chosen or why they are not. */
export function RulesLink({ cover, game }: { cover: Cover; game: GameEntry }) {
  const [outcome, setOutcome] = useState<LinkOutcome>();
  const latest = useRef("");

  async function follow(asked: string) {
    latest.current = asked;
    setOutcome(undefined);
    const result = await followLink(game, asked);
    if (latest.current === asked) setOutcome(result);
  }

  useLayoutEffect(() => {
    if (query.value) follow(query.value);
  }, [query.value]);

  if (outcome?.status === "refused" || outcome?.status === "unanswered") {
    const close = () => {
      setOutcome(undefined);
      clearQuery(outcome.asked);
    };
    const retry = () => follow(outcome.asked);
    return <BadRulesLink game={game} outcome={outcome} onRetry={retry} onClose={close} />;
  }
  if (outcome?.status !== "taken" || route.value.length > 2) return null;
  const way = chosenWay(game);
  return (
    <p class="link-taken paper" role="status">
      <WayPicture cover={cover} game={game} way={way} />
      {t(wayMessage(game, way))}
    </p>
  );
}
