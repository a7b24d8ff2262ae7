import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import type { Catalogue } from "../../client/api";
import { Icon } from "../../kit/art/Icon";
import { playerName } from "../../kit/art/looks";
import { Button } from "../../kit/ui/Button";
import { say } from "../../kit/voice/speech";
import { HelpStepper } from "./HelpCount";
import { type Seat, withChange, withNewSeat } from "./lineUp";
import { PlayerCard } from "./PlayerCard";
import { SeatEditor } from "./SeatEditor";

interface Props {
  seats: Seat[];
  onChange(seats: Seat[]): void;
  catalogue: Catalogue;
  /** Whether the number of seats is fixed, as it is in a game that is continued. */
  fixed?: boolean;
  /** The game's help: its picture, the most that a player may get, and what each has. */
  help?: { Unit: ComponentType; most: number; counts: number[]; onChange(counts: number[]): void };
}

/** The players side by side. A tap on one changes who it is. */
export function Seats({ seats, onChange, catalogue, fixed, help }: Props) {
  const [editing, edit] = useState(-1);
  const edited = seats[editing];

  function add() {
    const more = withNewSeat(seats);
    onChange(more);
    say(playerName(more[seats.length] as Seat, seats.length));
  }

  return (
    <>
      <ul class="line-up">
        {seats.map((seat, index) => (
          <li key={index}>
            <PlayerCard
              player={seat}
              seat={index}
              help={help && { Unit: help.Unit, count: help.counts[index] ?? 0 }}
              aria-haspopup="dialog"
              onClick={() => edit(index)}
            >
              <span class="badge">
                <Icon name="pencil" />
              </span>
            </PlayerCard>
            {!fixed && seats.length > catalogue.fewest_players && (
              <Button
                icon="minus"
                tone="coral"
                label={t("setup-remove", { name: playerName(seat, index) })}
                onClick={() => onChange(seats.filter((other) => other !== seat))}
              />
            )}
          </li>
        ))}
        {!fixed && seats.length < catalogue.most_players && (
          <li>
            <button type="button" class="player-card empty-seat" onClick={add}>
              <Icon name="plus" />
              {t("setup-add")}
            </button>
          </li>
        )}
      </ul>
      {edited && (
        <SeatEditor
          seat={edited}
          index={editing}
          catalogue={catalogue}
          onChange={(change) => onChange(withChange(seats, edited, change))}
          onClose={() => edit(-1)}
        >
          {help && (
            <HelpStepper
              Unit={help.Unit}
              most={help.most}
              count={help.counts[editing] ?? 0}
              onChange={(count) =>
                help.onChange(
                  help.counts.map((other, index) => (index === editing ? count : other)),
                )
              }
            />
          )}
        </SeatEditor>
      )}
    </>
  );
}
