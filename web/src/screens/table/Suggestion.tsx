/** Before "play again", the offer to even out games that the same player keeps winning. */
import { t } from "../../base/messages";
import { type Room, suggestHelp } from "../../client/api";
import { editHousehold, personOf } from "../../client/household";
import { coverOf } from "../../games/index";
import { Avatar } from "../../kit/art/Avatar";
import { playerName } from "../../kit/art/looks";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { HoldButton } from "../../kit/ui/HoldButton";
import { useSpoken } from "../../kit/voice/useSpoken";
import { HelpCount } from "../../parts/Help";

/** The help that the table suggests for each seat, or null. A failure here must not stop play. */
export async function suggestionFor({ game, players, rules, you }: Room): Promise<number[] | null> {
  if (!you.host) return null;
  const asked = players.map(({ id, name, colour, picture, bot }) => ({
    id,
    name,
    colour,
    picture,
    bot,
  }));
  const answer = await suggestHelp(game, asked, rules).catch(() => null);
  return answer?.counts ?? null;
}

/** Keep the answer with the household's people: their new help, or with null that they want none. */
export function keepAnswer({ game, players }: Room, counts: number[] | null): Promise<void> {
  const people = players.flatMap((player, seat) => {
    const person = personOf(player.id);
    if (!person) return [];
    const { id, help } = person;
    return counts
      ? { id, help: { ...help, [game]: counts[seat] ?? 0 } }
      : { id, declines_help: game };
  });
  return editHousehold({ people });
}

interface Props {
  room: Room;
  counts: number[];
  /** Is given the counts for yes, and null for no. */
  onAnswer(counts: number[] | null): void;
  onClose(): void;
}

export function Suggestion({ room, counts, onAnswer, onClose }: Props) {
  const question = t(counts.some(Boolean) ? "suggestion-help" : "suggestion-none");
  const Unit = coverOf(room.game)?.Help;
  useSpoken(question);
  return (
    <Dialog class="suggestion" title={question} onClose={onClose}>
      <ul>
        {room.players.map((player, seat) => (
          <li key={seat}>
            <Avatar player={player} seat={seat} />
            <bdi class="unseen">{playerName(player, seat)}</bdi>
            {Unit && <HelpCount Unit={Unit} count={counts[seat] ?? 0} />}
          </li>
        ))}
      </ul>
      <div class="buttons">
        <HoldButton icon="parent" label={t("suggestion-yes")} onHeld={() => onAnswer(counts)} />
        <Button
          icon="again"
          label={t("suggestion-no")}
          tone="meadow"
          captioned
          autofocus
          onClick={() => onAnswer(null)}
        />
      </div>
    </Dialog>
  );
}
