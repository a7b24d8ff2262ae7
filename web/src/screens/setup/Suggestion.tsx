import { useEffect } from "preact/hooks";
import { t } from "../../base/messages";
import { type GameEntry, suggestHelp } from "../../client/api";
import { useLoaded } from "../../client/lazy";
import { Avatar } from "../../kit/art/Avatar";
import { playerName } from "../../kit/art/looks";
import type { Cover, Rules } from "../../kit/game";
import { Button } from "../../kit/ui/Button";
import { say } from "../../kit/voice/speech";
import { HelpCount } from "./HelpCount";
import { helpOf, withHelp } from "./help";
import { asPlayer, type Seat } from "./lineUp";

interface Props {
  cover: Cover;
  game: GameEntry;
  rules: Rules;
  seats: Seat[];
  onChange(seats: Seat[]): void;
}

/** After three lopsided games, the help that evens them. It shows when the table has answered. */
export function Suggestion({ cover, game, rules, seats, onChange }: Props) {
  const players = seats.map(asPlayer);
  const { value } = useLoaded(
    () => suggestHelp(game.name, players, rules),
    JSON.stringify([players, rules]),
  );
  const counts = value?.counts;
  const differs = counts && String(counts) !== String(helpOf(game, rules, seats));
  const helped = seats.flatMap((player, seat) =>
    counts?.[seat] ? [{ player, seat, count: counts[seat] }] : [],
  );
  const text = differs ? t(helped.length ? "setup-suggest" : "setup-suggest-none") : "";
  useEffect(() => {
    if (text) say(`${t("setup-who")} ${text}`);
  }, [Boolean(text)]);
  if (!differs) return null;
  return (
    <section class="suggestion paper" aria-label={t("setup-help")}>
      <p>{text}</p>
      {helped.map(({ player, seat, count }) => (
        <span key={seat} class="suggested">
          <Avatar player={player} seat={seat} />
          <span class="unseen">{playerName(player, seat)}</span>
          <HelpCount Unit={cover.Help} count={count} />
        </span>
      ))}
      <Button
        icon="tick"
        tone="meadow"
        label={t("setup-take-suggestion")}
        onClick={() => onChange(withHelp(game, rules, seats, counts))}
      />
    </section>
  );
}
