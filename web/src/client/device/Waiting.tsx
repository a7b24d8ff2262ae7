/** The picture that shows a wait for the engine, or says why the game cannot go on. */
import { computed, effect, signal } from "@preact/signals";
import { render } from "preact";
import { firstMessages, t } from "../../base/messages";
import { go, route } from "../../base/routes";
import { Face } from "../../kit/art/Avatar";
import { Icon } from "../../kit/art/Icon";
import { inked } from "../../kit/art/paints";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { useSpoken } from "../../kit/voice/useSpoken";
import { reloadWhenReachable } from "../reload";
import { account, storageMessage } from "./account";
import { advance, type Crossing } from "./crossing";
import { downloadFailure } from "./downloads";
import { scriptFailure, table, thinker } from "./engine";
import "./waiting.css";

/** A shorter wait is over before a picture could be understood. */
const UNNOTICED_MS = 500;
/** How far the boat sails, in the picture's units. */
const CROSSING = 196;

/**
 * What a request holds up. The menus go on without one in the "background", and fill in its
 * answer later. A "move" needs the table alone, while the "screen" may wait for the thinker too.
 * A "file" has a progress bar of its own, which the picture must not cover.
 */
export type Holds = "background" | "move" | "screen" | "file";

interface Wait {
  holds: Holds;
  /** Whether it has lasted long enough to be shown. */
  late: boolean;
  abort: AbortController;
}

const waits = signal<Wait[]>([]);

/** Counts as a wait until it ends. Its signal aborts when the player gives up and goes home. */
export async function shownWhileWaiting<T>(
  holds: Holds,
  work: (signal: AbortSignal) => Promise<T>,
) {
  const abort = new AbortController();
  waits.value = [...waits.peek(), { holds, late: false, abort }];
  const timer = setTimeout(() => {
    waits.value = waits.value.map((wait) =>
      wait.abort === abort ? { ...wait, late: true } : wait,
    );
  }, UNNOTICED_MS);
  try {
    return await work(abort.signal);
  } finally {
    clearTimeout(timer);
    waits.value = waits.value.filter((wait) => wait.abort !== abort);
  }
}

const holdingUp = computed(() => waits.value.filter(({ holds }) => holds !== "background"));
const noticed = computed(() =>
  holdingUp.value.filter(({ late, holds }) => late && holds !== "file"),
);

/** Whether the player waits for an answer. */
export const isAwaited = computed(() => holdingUp.value.length > 0);

/** The share that has arrived of what somebody waits for, or null. */
const loading = computed(() => {
  if (!noticed.value.length) return null;
  const needsThinker = thinker.busy.value && noticed.value.some(({ holds }) => holds !== "move");
  return table.loading.value ?? (needsThinker ? thinker.loading.value : null);
});

const crossing = signal<Crossing | null>(null);
effect(() => {
  crossing.value = advance(crossing.peek(), loading.value, noticed.value.length > 0);
});

/** The message for a parent on why nothing happens. A game shows it in a robot's turn too. */
const cause = computed(() => {
  const inGame = route.value[0] === "room";
  const gameWaits = inGame && (table.loading.value !== null || thinker.busy.value);
  const parentWaits = route.value[0] === "parent" && waits.value.some(({ late }) => late);
  const isMissed = gameWaits || parentWaits || noticed.value.length > 0;
  if (account.stopped.value) return "device-stopped";
  const notArriving = downloadFailure.value ?? scriptFailure.value;
  if (isMissed && notArriving) return `device-${notArriving}`;
  return inGame && account.storage.value ? storageMessage(account.storage.value) : null;
});

function goHome(): void {
  go();
  for (const { abort } of holdingUp.value) abort.abort();
}

/** A penguin sails to an island, and is as far across as the loading has come. */
function Picture({ share, cause }: { share: number; cause: string | null }) {
  const title = t(cause ? "device-stuck" : "device-waiting");
  const sign = cause === "device-needs-network" ? "offline" : cause ? "warning" : "dice";
  useSpoken(title);
  return (
    <Dialog title={title} class="waiting">
      <div role="progressbar" aria-label={title} aria-valuenow={Math.round(100 * share)}>
        <svg viewBox="0 0 360 140" aria-hidden="true">
          <g {...inked(3)}>
            <path d="M274 116q10-40 44-40t40 40z" fill="var(--meadow)" />
            <Icon name={sign} x={292} y={30} size={52} />
            <g class="waiting-boat" style={{ transform: `translateX(${CROSSING * share}px)` }}>
              <path d="M62 92V22l28 56H62" fill="var(--sun)" />
              <Face picture="penguin" x={8} y={46} size={52} />
              <path d="M4 90h86l-14 28H18z" fill="var(--coral)" />
            </g>
            <path d={`M-4 112${"q13-9 26 0t26 0".repeat(8)}V150H-4z`} fill="var(--sea)" />
          </g>
        </svg>
      </div>
      {cause && <p data-cause={cause}>{t(cause)}</p>}
      <div class="buttons">
        <Button icon="home" label={t("ui-home")} captioned onClick={goHome} />
        {(cause === "device-stopped" || cause === storageMessage("lost")) && (
          <Button
            icon="again"
            label={t("failure-retry")}
            captioned
            tone="sun"
            onClick={() => reloadWhenReachable()}
          />
        )}
      </div>
    </Dialog>
  );
}

function Waiting() {
  if (!crossing.value && !cause.value) return null;
  return <Picture share={crossing.value?.share ?? 0} cause={cause.value} />;
}

export async function mountWaiting(): Promise<void> {
  await firstMessages();
  render(<Waiting />, document.body.appendChild(document.createElement("div")));
}
