/** A parent's wish for the last round, which the table holds until that round begins. */
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/messages";
import { isCount, storedMap } from "../../base/storage";
import { wishLastRound, withdrawLastRound } from "../../client/api";
import { useAttempt } from "../../client/attempt";
import type { LiveRoom } from "../../client/live";
import { Icon } from "../../kit/art/Icon";
import { Dialog } from "../../kit/ui/Dialog";
import { ErrorMessage } from "../../kit/ui/ErrorMessage";
import { HoldButton } from "../../kit/ui/HoldButton";
import "../../kit/ui/choices.css";

/** Wishes that an earlier release stored in the browser, by room. */
const storedWishes = storedMap("last-round", isCount);

/**
 * Lies over the sky. Every device shows the wish, and the host may make or withdraw it. The
 * question is not spoken, since it is meant for somebody who reads.
 */
export function LastRoundButton({ live }: { live: LiveRoom }) {
  const room = live.room.value;
  const [open, setOpen] = useState(false);
  const { attempt, errorMessage } = useAttempt();
  const wished = room.last_round_wish !== null;
  const mayWish = room.you.host && room.can_wish_last_round;

  const send = (change: typeof wishLastRound) =>
    attempt(async () => {
      await live.change((id, _, options) => change(id, options));
      storedWishes.set(room.id, undefined);
      setOpen(false);
    });
  useEffect(() => {
    if (mayWish && storedWishes.of(room.id)) send(wishLastRound);
  }, []);

  if (!wished && !mayWish) return null;
  const title = t(wished ? "last-round-wished" : "last-round-ask");
  return (
    <>
      <button
        type="button"
        class="sky-button"
        aria-label={title}
        title={title}
        data-scan="hold"
        data-wished={wished}
        onClick={() => setOpen(true)}
      >
        <span class="badge">
          <Icon name="moon" />
        </span>
      </button>
      {open && (
        <Dialog class="last-round" title={title} onClose={() => setOpen(false)}>
          <p>{t("last-round-help")}</p>
          <ErrorMessage>{errorMessage}</ErrorMessage>
          {room.you.host && (
            <div class="buttons">
              <HoldButton
                icon={wished ? "sun" : "moon"}
                label={t(wished ? "last-round-withdraw" : "last-round-confirm")}
                onHeld={() => send(wished ? withdrawLastRound : wishLastRound)}
              />
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
