import type { ButtonHTMLAttributes, ComponentType } from "preact";
import { t } from "../../base/messages";
import { Avatar } from "../../kit/art/Avatar";
import { Icon } from "../../kit/art/Icon";
import { lookOf, playerColour, playerName } from "../../kit/art/looks";
import { HelpCount } from "./HelpCount";
import type { Seat } from "./lineUp";
import "./players.css";

export const KIND_ICONS = { here: "here", remote: "device", bot: "bot" } as const;
export type Kind = keyof typeof KIND_ICONS;

export function kindOf({ bot, remote }: Pick<Seat, "bot" | "remote">): Kind {
  return bot ? "bot" : remote ? "remote" : "here";
}

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  player: Seat;
  seat: number;
  help?: { Unit: ComponentType; count: number };
}

/** A player as a big button: face, name, where they play and any help. */
export function PlayerCard({ player, seat, help, children, ...rest }: Props) {
  const kind = kindOf(player);
  const name = playerName(player, seat);
  return (
    <button
      type="button"
      class="player-card pressable"
      style={{ "--face": playerColour(player, seat).light }}
      {...rest}
    >
      <Avatar player={player} seat={seat} />
      <bdi style={{ "--letters": name.length }}>{name}</bdi>
      <span class="unseen">{t(`colour-${lookOf(player, seat).colour}`)}</span>
      <span class="player-kind">
        <Icon name={KIND_ICONS[kind]} />
        {t(`setup-${kind}`)}
      </span>
      {help && help.count > 0 && <HelpCount {...help} />}
      {children}
    </button>
  );
}
