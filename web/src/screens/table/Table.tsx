import { useEffect, useState } from "preact/hooks";
import { transport } from "#transport";
import { t } from "../../base/messages";
import { redirect } from "../../base/routes";
import { ApiError, getRoom } from "../../client/api";
import { ConnectionNotice } from "../../client/ConnectionNotice";
import { lazy, useLoaded } from "../../client/lazy";
import { hasPart } from "../../client/seats";
import { Trouble } from "../../client/Trouble";
import { whoseTurn } from "../../kit/access";
import { EmptyScreen } from "../../kit/art/Scenery";
import { awaitMove } from "../../kit/hands/hands";
import { Frame } from "../../kit/stage/Frame";
import { isLastRound } from "../../kit/stage/lines";
import { Button } from "../../kit/ui/Button";
import { loadGame } from "../../parts/loadGame";
import { Controls } from "./Controls";
import { Controller } from "./controller";
import { LastRoundButton, sendWishWhenDue } from "./LastRound";
import { useReminders, useSpokenPrompt } from "./prompting";

const Winner = lazy(async () => (await import("./Winner")).Winner);
const Lobby = lazy(async () => (await import("../../parts/Lobby")).Lobby);

function OpenTable({ controller, watching }: { controller: Controller; watching: boolean }) {
  const { live, stage } = controller;
  const room = live.room.value;
  const scene = stage.scene.value;
  const ready = controller.ready.value;
  const settled = controller.settled.value;
  const inviting = room.you.host && !room.over && room.players.some((player) => player.free);
  const [lobbyOpen, setLobbyOpen] = useState(inviting);
  const [actionsPlace, setActionsPlace] = useState<Element | null>(null);

  useEffect(() => {
    live.open();
    if (isLastRound(scene)) stage.tellLastRound();
    const stopWishing = sendWishWhenDue(controller);
    return () => {
      live.close();
      stopWishing();
      whoseTurn.value = null;
    };
  }, [controller]);
  useEffect(() => setLobbyOpen(inviting), [inviting]);
  useEffect(() => {
    whoseTurn.value = scene.players[scene.turn ?? -1] ?? null;
  }, [scene]);
  useEffect(() => {
    if (ready) awaitMove();
  }, [ready]);
  useSpokenPrompt(controller);
  const reminders = useReminders(controller);
  useEffect(() => {
    if (!room.next || !settled) return;
    redirect(watching ? "watch" : "room", room.next);
  }, [room.next, settled]);

  if (live.gone.value) return <Trouble error={new ApiError("no-room")} />;
  const seatless = !hasPart(room);
  return (
    <Frame
      stage={stage}
      turn={controller.turn.value}
      caption={controller.caption.value}
      reminders={reminders}
      actionsPlace={actionsPlace}
      presence={controller.presence.value}
      overSky={room.you.host && !room.tutorial && <LastRoundButton room={room} />}
      notice={<ConnectionNotice live={live} />}
      tools={
        !room.tutorial &&
        !transport.device && (
          <Button
            icon={seatless ? "watch" : "players"}
            label={t(seatless ? "table-watching" : "table-lobby")}
            onClick={() => setLobbyOpen(true)}
          />
        )
      }
      data-scan-waits={controller.waits.value}
      data-ready={ready}
      data-settled={settled}
      data-room={room.id}
      data-version={room.version}
      data-awaits={scene.awaits}
    >
      <Controls controller={controller} onActionsPlace={setActionsPlace} />
      {lobbyOpen && <Lobby room={room} onClose={() => setLobbyOpen(false)} />}
      {scene.over && settled && <Winner controller={controller} />}
    </Frame>
  );
}

/** A room being played, or with `watching` only watched, whatever token this browser has. */
export function Table({ id, watching }: { id: string; watching: boolean }) {
  const { value, error } = useLoaded(async () => {
    const room = await getRoom(id, { anonymous: watching });
    return new Controller(room, await loadGame(room.game), watching);
  });
  if (error) return <Trouble error={error} />;
  return value ? <OpenTable controller={value} watching={watching} /> : <EmptyScreen />;
}
