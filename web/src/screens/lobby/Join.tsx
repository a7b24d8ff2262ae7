/** The guest's side of playing on several devices: entering a code, and taking a seat. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/messages";
import { redirect } from "../../base/routes";
import {
  type Catalogue,
  invite as createInvite,
  enterCode,
  getRoom,
  joinSeat,
  type Room,
} from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { FailureScreen } from "../../client/FailureScreen";
import { useLoaded } from "../../client/lazy";
import { hasPart, ownSeats } from "../../client/seats";
import { Avatar } from "../../kit/art/Avatar";
import { lookOf, playerName } from "../../kit/art/looks";
import { Button } from "../../kit/ui/Button";
import { Choices } from "../../kit/ui/Choices";
import { Keypad } from "../../kit/ui/Keypad";
import { Page } from "../../kit/ui/Page";
import { Glance, roomName } from "../../parts/Glance";
import { NameField } from "../../parts/NameField";
import "./join.css";

const CODE_LENGTH = 6;

/** Joining by the short code on the host's screen. The last digit sends it. */
export function EnterCode() {
  const [digits, setDigits] = useState("");
  const { attempt, errorMessage } = useAttempt();

  function enter(code: string) {
    setDigits(code);
    if (code.length < CODE_LENGTH) return;
    attempt(async () => {
      const { room, invite } = await enterCode(code).finally(() => setDigits(""));
      redirect("join", room, invite);
    });
  }

  return (
    <Page question={t("lobby-enter-code")} errorMessage={errorMessage}>
      <div class="page-middle">
        <Keypad label={t("lobby-code")} digits={digits} length={CODE_LENGTH} onChange={enter} />
      </div>
    </Page>
  );
}

interface JoinProps {
  id: string;
  /** Missing on a tablet of the host's own household, which may make one for itself. */
  invite?: string;
  catalogue: Catalogue;
}

const freeSeats = ({ players }: Room) =>
  players.flatMap((player, seat) => (player.free ? [{ player, seat }] : []));

const seatedPlayers = ({ players }: Room) =>
  players.flatMap((player, seat) => (player.free ? [] : [{ ...player, ...lookOf(player, seat) }]));

function Seating({ id, invite, catalogue, found }: JoinProps & { found: Room }) {
  const [room, setRoom] = useState(found);
  const [wanted, want] = useState<number>();
  const [name, setName] = useState<string>();
  const { attempt, errorMessage } = useAttempt();
  const free = freeSeats(room);
  const chosen = free.length === 1 ? free[0] : free.find(({ seat }) => seat === wanted);
  const question = !free.length ? "lobby-full" : free.length > 1 ? "lobby-which" : "lobby-welcome";

  const join = () =>
    attempt(async () => {
      try {
        await joinSeat(id, {
          invite: invite ?? (await createInvite(id)).invite,
          seat: chosen?.seat,
          name,
        });
      } catch (error) {
        getRoom(id).then(setRoom, () => {});
        throw error;
      }
      redirect("room", id);
    });

  // A device that plays here already has most likely come back, and wants no second seat.
  const back = ownSeats(room).length > 0;
  return (
    <Page question={t(back ? "lobby-welcome-back" : question)} errorMessage={errorMessage}>
      <div class="page-middle">
        <section class="join paper" aria-label={roomName(room)}>
          <Glance room={{ game: room.game, players: seatedPlayers(room) }} />
          {free.length > 0 && (
            <div class="join-guest">
              <Choices
                label={t("lobby-which")}
                wordless
                chosen={String(chosen?.seat)}
                onChoose={(seat) => want(Number(seat))}
                choices={free.map(({ player, seat }) => ({
                  value: String(seat),
                  label: playerName(player, seat),
                  picture: <Avatar player={player} seat={seat} />,
                }))}
              />
              <NameField
                name={name ?? chosen?.player.name ?? ""}
                longest={catalogue.longest_name}
                onChange={setName}
                onEnter={() => chosen && join()}
              />
            </div>
          )}
        </section>
      </div>
      <div class="buttons">
        <Button
          icon={back ? "play" : "watch"}
          label={t(back ? "parent-continue" : "lobby-just-watch")}
          tone={back ? "meadow" : "paper"}
          captioned
          onClick={() => redirect(back ? "room" : "watch", id)}
        />
        {free.length > 0 && (
          <Button
            icon={back ? "plus" : "play"}
            label={t(back ? "lobby-sit-down-too" : "lobby-sit-down")}
            tone={back ? "paper" : "meadow"}
            big={!back}
            captioned
            disabled={!chosen}
            onClick={join}
          />
        )}
      </div>
    </Page>
  );
}

/** Where an invitation leads. It takes a tap, so that a link's preview never takes the seat. */
export function Join(props: JoinProps) {
  const { id } = props;
  const { value: room, error } = useLoaded(() => getRoom(id), id);
  const seated = room && hasPart(room) && !freeSeats(room).length;
  useEffect(() => {
    if (seated) redirect("room", id);
  }, [seated]);
  if (error) return <FailureScreen error={error} />;
  return room && !seated ? <Seating {...props} found={room} /> : null;
}
