import { useEffect, useState } from "preact/hooks";
import { transport } from "#transport";
import { t } from "../../base/messages";
import { redirect } from "../../base/routes";
import { getRoom } from "../../client/api";
import { FailureScreen } from "../../client/FailureScreen";
import { lazy, useLoaded } from "../../client/lazy";
import { hasPart } from "../../client/seats";
import { EmptyScreen } from "../../kit/art/Scenery";
import { isLastRound } from "../../kit/stage/lines";
import { Players } from "../../kit/stage/Players";
import { Button } from "../../kit/ui/Button";
import { loadGame } from "../../parts/loadGame";
import { Controller } from "./controller";
import { LastRoundButton } from "./LastRound";
import { Play } from "./Play";

const Lobby = lazy(async () => (await import("../../parts/Lobby")).Lobby);
const Puzzle = lazy(async () => (await import("./Puzzle")).Puzzle, <EmptyScreen />);
const Winner = lazy(async () => (await import("./Winner")).Winner);

/** A whole game, with its players, its lobby, its last round and its ending. */
function WholeGame({ controller, watching }: { controller: Controller; watching: boolean }) {
  const { live, stage } = controller;
  const room = live.room.value;
  const scene = stage.scene.value;
  const settled = controller.settled.value;
  const inviting = room.you.host && !room.over && room.players.some((player) => player.free);
  const [lobbyOpen, setLobbyOpen] = useState(inviting);

  useEffect(() => {
    if (isLastRound(scene)) stage.tellLastRound();
  }, [stage]);
  useEffect(() => setLobbyOpen(inviting), [inviting]);
  useEffect(() => {
    if (room.next && settled) redirect(watching ? "watch" : "room", room.next);
  }, [room.next, settled]);

  const seatless = !hasPart(room);
  return (
    <Play
      controller={controller}
      standing={<Players game={stage.game} scene={scene} presence={controller.presence.value} />}
      overSky={!room.tutorial && <LastRoundButton live={live} />}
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
    >
      {lobbyOpen && <Lobby room={room} onClose={() => setLobbyOpen(false)} />}
      {scene.over && settled && <Winner controller={controller} />}
    </Play>
  );
}

/** A room being played, or with `watching` only watched, whatever token this browser has. */
export function Table({ id, watching }: { id: string; watching: boolean }) {
  const { value: controller, error } = useLoaded(async () => {
    const room = await getRoom(id, { anonymous: watching });
    return new Controller(room, await loadGame(room.game, { puzzle: !!room.puzzle }), watching);
  });
  if (error) return <FailureScreen error={error} />;
  if (!controller) return <EmptyScreen />;
  const { puzzle } = controller.live.room.peek();
  if (puzzle) return <Puzzle controller={controller} puzzle={puzzle} />;
  return <WholeGame controller={controller} watching={watching} />;
}
