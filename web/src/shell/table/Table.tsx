import { useEffect, useState } from "preact/hooks";
import { ApiError, errorText, getRoom } from "../api";
import { Icon } from "../art/Icon";
import { carryToken } from "../connection/keys";
import { t } from "../languages/messages";
import { lazy, useLoaded } from "../lazy";
import { redirect } from "../routes";
import { Trouble } from "../Trouble";
import { Button } from "../ui/Button";
import { stayAwake } from "./awake";
import { Controls } from "./Controls";
import { Frame } from "./Frame";
import { followTurn } from "./focus";
import { presenceOf } from "./presence";
import { keepPrompting } from "./prompts";
import { Sitting } from "./sitting";
import { unbox } from "./unbox";
import { Winner } from "./Winner";

const Lobby = lazy(() => import("../lobby/Lobby").then((module) => module.Lobby));

function Notice({ outage }: { outage: ApiError }) {
  return (
    <p class="paper">
      <Icon name={outage.code === "offline" ? "offline" : "warning"} />
      {outage.code === "offline" ? t("table-reconnecting") : errorText(outage)}
    </p>
  );
}

function Seated({ sitting, watching }: { sitting: Sitting; watching: boolean }) {
  const { live, stage } = sitting;
  const room = live.room.value;
  const scene = stage.scene.value;
  const ready = sitting.ready.value;
  const settled = sitting.settled.value;
  const outage = live.outage.value;
  const inviting = room.you.host && !room.over && room.players.some((player) => player.free);
  const [lobbyOpen, setLobbyOpen] = useState(inviting);

  useEffect(() => {
    live.open();
    const stopPrompting = keepPrompting(sitting);
    return () => {
      live.close();
      stopPrompting();
    };
  }, [sitting]);
  useEffect(() => setLobbyOpen(inviting), [inviting]);
  useEffect(() => (scene.over ? undefined : stayAwake()), [scene.turn]);
  useEffect(() => {
    if (ready) followTurn(scene.awaits);
  }, [ready, scene]);
  useEffect(() => {
    if (!room.next || !settled) return;
    if (!watching) carryToken(room.id, room.next);
    redirect(watching ? "watch" : "room", room.next);
  }, [room.next, settled]);

  if (live.gone.value) return <Trouble error={new ApiError("no-room")} />;
  const seatless = !room.you.seats.length && !room.you.host;
  return (
    <Frame
      stage={stage}
      board={{
        active: ready && scene.awaits === "player",
        hint: sitting.hint.value,
        lesson: ready ? scene.lesson : null,
        act: sitting.act,
      }}
      presence={presenceOf(room)}
      notice={outage && <Notice outage={outage} />}
      tools={
        !room.tutorial && (
          <Button
            icon={seatless ? "watch" : "players"}
            label={t(seatless ? "table-watching" : "table-lobby")}
            onClick={() => setLobbyOpen(true)}
          />
        )
      }
      data-ready={ready}
      data-settled={settled}
      data-version={room.version}
      data-awaits={scene.awaits}
    >
      <Controls sitting={sitting} />
      {lobbyOpen && <Lobby room={room} onClose={() => setLobbyOpen(false)} />}
      {scene.over && settled && <Winner sitting={sitting} />}
    </Frame>
  );
}

/** A room being played, or with `watching` only watched, whatever token this browser has. */
export function Table({ id, watching }: { id: string; watching: boolean }) {
  const { value, error } = useLoaded(async () => {
    const room = await getRoom(id, watching ? { token: undefined } : {});
    return new Sitting(room, await unbox(room.game), watching);
  });
  if (error) return <Trouble error={error} />;
  return value ? <Seated sitting={value} watching={watching} /> : null;
}
