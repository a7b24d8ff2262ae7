import { useEffect, useState } from "preact/hooks";
import { type Catalogue, getRoom, joinSeat } from "../api";
import { Avatar } from "../art/Avatar";
import { Glance, roomName } from "../home/Glance";
import { t } from "../languages/messages";
import { useLoaded } from "../lazy";
import { redirect } from "../routes";
import { NameField } from "../setup/NameField";
import { Trouble } from "../Trouble";
import { useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import "./join.css";

interface Props {
  id: string;
  invite: string;
  catalogue: Catalogue;
}

/** Where an invitation leads. It takes a tap, so that a link's preview never takes the seat. */
export function Join({ id, invite, catalogue }: Props) {
  const { value: room, error } = useLoaded(() => getRoom(id), id);
  const [name, setName] = useState<string>();
  const { attempt, problem } = useAttempt();

  const seat = room?.players.findIndex((player) => player.free) ?? -1;
  const player = room?.players[seat];
  // A guest who opens the invitation again wants their own seat, not a second one.
  const seated = room?.you.host ? !player : Boolean(room?.you.seats.length);
  useEffect(() => {
    if (seated) redirect("room", id);
  }, [seated]);

  if (error) return <Trouble error={error} />;
  if (!room || seated) return null;

  const join = () =>
    attempt(async () => {
      await joinSeat(id, { invite, name: name?.trim() });
      redirect("room", id);
    });

  return (
    <Page question={t(player ? "lobby-welcome" : "lobby-full")} problem={problem}>
      <div class="page-middle">
        <section class="join paper" aria-label={roomName(room)}>
          <Glance room={room} />
          {player && (
            <div class="join-guest">
              <Avatar player={player} seat={seat} />
              <NameField
                name={name ?? player.name}
                longest={catalogue.longest_name}
                onChange={setName}
                onEnter={join}
              />
            </div>
          )}
        </section>
      </div>
      <div class="buttons">
        <Button
          icon="watch"
          label={t("lobby-just-watch")}
          captioned
          onClick={() => redirect("watch", id)}
        />
        {player && (
          <Button
            icon="play"
            label={t("lobby-sit-down")}
            tone="meadow"
            big
            captioned
            onClick={join}
          />
        )}
      </div>
    </Page>
  );
}
