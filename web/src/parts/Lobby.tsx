/** The host's side of playing on several devices: invitations, and who sits where. */

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../base/messages";
import { href } from "../base/routes";
import { claimSeat, errorText, invite, type Room, reseat } from "../client/api";
import { useAttempt } from "../client/attempt";
import { Avatar } from "../kit/art/Avatar";
import { Icon, type IconName } from "../kit/art/Icon";
import { playerName } from "../kit/art/looks";
import { Button } from "../kit/ui/Button";
import { Choices } from "../kit/ui/Choices";
import { Dialog } from "../kit/ui/Dialog";
import { ErrorMessage } from "../kit/ui/ErrorMessage";
import { HoldButton } from "../kit/ui/HoldButton";
import { useSpoken } from "../kit/voice/useSpoken";
import { Share, useFreshCode } from "./Share";
import "./lobby.css";

/** A valid invitation. Freeing a seat revokes the earlier one, so it is then renewed. */
function useInvitation(room: Room) {
  const { value: invitation, error, renew } = useFreshCode(() => invite(room.id));
  const free = room.players.filter((player) => player.free).length;
  const freeBefore = useRef(free);
  useEffect(() => {
    if (free > freeBefore.current) renew();
    freeBefore.current = free;
  }, [free]);
  return { invitation, error, renew };
}

/** Three ways into a free seat: a QR code, a short code and a link. */
function Invite({ room, hidden }: { room: Room; hidden: boolean }) {
  const { invitation, error, renew } = useInvitation(room);
  useSpoken(invitation ? t("lobby-spoken", { digits: [...invitation.code].join(", ") }) : "");
  if (hidden) return null;
  if (error) {
    return (
      <>
        <ErrorMessage>{errorText(error)}</ErrorMessage>
        <Button icon="again" label={t("failure-retry")} captioned onClick={renew} />
      </>
    );
  }
  if (!invitation) return <div class="share" />;
  return (
    <Share id="lobby-invite-link" hash={href("join", room.id, invitation.invite)}>
      {(address) => (
        <>
          {t("lobby-invite-help", { address })}
          <strong class="short-code">{invitation.code.replace(/\d{3}(?=\d)/g, "$& ")}</strong>
        </>
      )}
    </Share>
  );
}

function stateOf(room: Room, seat: number): string {
  const player = room.players[seat];
  if (player?.bot) return "setup-bot";
  if (room.you.seats.includes(seat)) return "setup-here";
  if (player?.free) return "lobby-free";
  if (!player?.remote && room.you.host) return "setup-remote";
  return room.connected.includes(seat) ? "lobby-connected" : "lobby-gone";
}

/** Bring a seat to this device, from a guest or from another of the family's tablets. */
async function takeOver(room: Room, seat: number): Promise<void> {
  if (room.players[seat]?.remote) await reseat(room.id, seat, false);
  await claimSeat(room.id, seat);
}

/** Free a seat for another device. This one claims those that it keeps, in case that is the family's. */
async function giveAway(room: Room, seat: number): Promise<void> {
  const kept = room.you.seats.filter((other) => other !== seat);
  for (const other of kept) {
    const player = room.players[other];
    if (!player?.remote && !player?.device) await claimSeat(room.id, other);
  }
  await reseat(room.id, seat, true);
}

/** Each seat and where it is played. After a hold, a parent may move seats between devices. */
function SeatList({ room }: { room: Room }) {
  const { attempt, errorMessage } = useAttempt();
  const [forParent, setForParent] = useState(false);
  return (
    <div class="seat-list">
      <ul>
        {room.players.map((player, seat) => {
          const name = playerName(player, seat);
          const isHere = room.you.seats.includes(seat);
          const action = (id: string, icon: IconName, act: typeof takeOver) => (
            <Button
              icon={icon}
              label={t(id)}
              aria-label={`${t(id)}: ${name}`}
              captioned
              onClick={() => attempt(() => act(room, seat))}
            />
          );
          return (
            <li key={seat}>
              <Avatar player={player} seat={seat} />
              <p aria-live="polite">
                <bdi>{name}</bdi>
                <span class="aside">{t(stateOf(room, seat))}</span>
              </p>
              {forParent && !player.bot && (
                <div data-scan="off">
                  {!isHere && action("lobby-take-over", "here", takeOver)}
                  {!player.free &&
                    action(isHere ? "lobby-give-away" : "lobby-invite-again", "device", giveAway)}
                </div>
              )}
            </li>
          );
        })}
      </ul>
      {room.you.host && !forParent && (
        <HoldButton icon="parent" label={t("lobby-hold")} onHeld={() => setForParent(true)} />
      )}
      <ErrorMessage>{errorMessage}</ErrorMessage>
    </div>
  );
}

/** Who is at a table, and the ways to bring in a player or a watcher. */
export function Lobby({ room, onClose }: { room: Room; onClose(): void }) {
  const [wanted, want] = useState("play");
  const mayInvite = room.you.host && room.players.some((player) => player.free);
  return (
    <Dialog title={t("lobby-title")} onClose={onClose} class="lobby">
      <div class="lobby-ways">
        {mayInvite && (
          <Choices
            label={t("lobby-invite-to")}
            chosen={wanted}
            onChoose={(way) => want(way)}
            choices={[
              { value: "play", label: t("lobby-to-play"), picture: <Icon name="dice" /> },
              { value: "watch", label: t("lobby-to-watch"), picture: <Icon name="watch" /> },
            ]}
          />
        )}
        {mayInvite && <Invite room={room} hidden={wanted !== "play"} />}
        {(!mayInvite || wanted === "watch") && (
          <Share id="lobby-watch-link" hash={href("watch", room.id)}>
            {() => t("lobby-watch-help")}
          </Share>
        )}
      </div>
      <SeatList room={room} />
    </Dialog>
  );
}
