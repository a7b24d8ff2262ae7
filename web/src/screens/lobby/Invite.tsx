import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/messages";
import { href } from "../../base/routes";
import { errorText, invite, type Room } from "../../client/api";
import { useLoaded } from "../../client/lazy";
import { Button } from "../../kit/ui/Button";
import { Problem } from "../../kit/ui/Problem";
import { useSpoken } from "../../kit/voice/useSpoken";
import { Share } from "./Share";

/** A code is replaced after this share of its lifetime, which leaves time to finish typing it. */
const FRESH_FOR = 0.8;

/** A valid invitation. It is renewed before its code expires, and when freeing a seat revokes it. */
function useInvitation(room: Room) {
  const [renewals, setRenewals] = useState(0);
  const renew = () => setRenewals((earlier) => earlier + 1);
  const { value: invitation, error } = useLoaded(() => invite(room.id), renewals);

  const free = room.players.filter((player) => player.free).length;
  const freeBefore = useRef(free);
  useEffect(() => {
    if (free > freeBefore.current) renew();
    freeBefore.current = free;
  }, [free]);

  useEffect(() => {
    if (!invitation) return;
    // A timer stands still while a tablet sleeps, so the clock is asked instead.
    const stale = Date.now() + invitation.expires_in * 1000 * FRESH_FOR;
    const timer = setInterval(() => Date.now() > stale && renew(), 1000);
    return () => clearInterval(timer);
  }, [invitation]);

  return { invitation, error, renew };
}

/** Three ways into a free seat: a QR code, a short code and a link. */
export function Invite({ room, hidden }: { room: Room; hidden: boolean }) {
  const { invitation, error, renew } = useInvitation(room);
  useSpoken(invitation ? t("lobby-spoken", { digits: [...invitation.code].join(", ") }) : "");
  if (hidden) return null;
  if (error) {
    return (
      <>
        <Problem>{errorText(error)}</Problem>
        <Button icon="again" label={t("trouble-retry")} captioned onClick={renew} />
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
