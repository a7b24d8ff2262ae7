/** Who carries on in each seat of a record. */

import { Fragment } from "preact";
import { transport } from "#transport";
import { t } from "../../base/messages";
import type { Catalogue, Shapes } from "../../client/api";
import { Avatar } from "../../kit/art/Avatar";
import { playerName } from "../../kit/art/looks";

type Player = Shapes["NewPlayer"];

/** A record's players, all on this screen. A robot that this table lacks gives way to a person. */
export function playersOf(record: Shapes["CheckedRecord"], catalogue: Catalogue): Player[] {
  return record.players.map((name, seat) => {
    const { colour, picture, bot } = record.seats[seat] ?? {};
    const shortName = [...name].slice(0, catalogue.longest_name).join("");
    return { name: shortName, colour, picture, bot: catalogue.bots.find((it) => it === bot) };
  });
}

interface Props {
  /** The players as the record has them. */
  recorded: Player[];
  players: Player[];
  bots: string[];
  onChange(players: Player[]): void;
}

export function RecordSeats({ recorded, players, bots, onChange }: Props) {
  function choose(seat: number, kind: string) {
    const earlier = recorded[seat] ?? {};
    const bot = bots.find((it) => `bot ${it}` === kind);
    const isSame = bot === earlier.bot;
    const player = {
      ...(isSame ? earlier : { colour: earlier.colour }),
      bot,
      remote: kind === "remote",
    };
    onChange(players.map((other, index) => (index === seat ? player : other)));
  }
  return (
    <div class="record-seats">
      {players.map((player, seat) => {
        const name = playerName(recorded[seat] ?? {}, seat);
        return (
          <Fragment key={seat}>
            <Avatar player={player} seat={seat} />
            <bdi>{name}</bdi>
            <select
              class="field"
              aria-label={name}
              value={player.bot ? `bot ${player.bot}` : player.remote ? "remote" : "here"}
              onChange={({ currentTarget }) => choose(seat, currentTarget.value)}
            >
              <option value="here">{t("setup-here")}</option>
              {!transport.device && <option value="remote">{t("setup-remote")}</option>}
              {bots.map((bot) => (
                <option key={bot} value={`bot ${bot}`}>
                  {t("setup-bot")}: {playerName({ bot }, seat)}
                </option>
              ))}
            </select>
          </Fragment>
        );
      })}
    </div>
  );
}
