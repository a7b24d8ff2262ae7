/** When the waiting picture is shown: while somebody waits for a worker that is loading. */
import { computed, effect, signal } from "@preact/signals";
import { render } from "preact";
import { firstMessages } from "../../base/messages";
import { go, route } from "../../base/routes";
import { ApiError } from "../errors";
import type { Operation } from "../transport";
import { advance, type Crossing } from "./crossing";
import { WaitingPicture } from "./WaitingPicture";
import { table, thinker } from "./workers";

/** A shorter wait is over before a picture could be understood. */
const UNNOTICED_MS = 500;

/** Home and set-up go on without these, and fill in their answers later. */
const IN_THE_BACKGROUND: Operation[] = ["list_rooms", "suggest_help", "check_rules"];

const holdsUpTheScreen = (operation: Operation) =>
  route.value[0] === "parent" || !IN_THE_BACKGROUND.includes(operation);

interface Wait {
  operation: Operation;
  abandon(): void;
}

const waits = signal<Wait[]>([]);

const holdingUp = computed(() =>
  waits.value.filter(({ operation }) => holdsUpTheScreen(operation)),
);

const loading = computed(() => {
  const noticed = holdingUp.value;
  const thinking = thinker.busy.value ? thinker.loading.value : null;
  if (noticed.length && table.loading.value) return table.loading.value;
  if (noticed.some(({ operation }) => operation !== "play_event")) return thinking;
  // A robot whose worker is starting looks as if it thinks, until the download fails.
  return route.value[0] === "room" && thinking?.stuck ? thinking : null;
});

const crossing = signal<Crossing | null>(null);
effect(() => {
  crossing.value = advance(crossing.peek(), loading.value, holdingUp.value.length > 0);
});

function goHome(): void {
  go();
  for (const { abandon } of waits.value) abandon();
}

const Waiting = () => crossing.value && <WaitingPicture {...crossing.value} onHome={goHome} />;

let root: HTMLElement | undefined;

/** The result of `work`, unless the player gives up waiting for it. */
export function shownWhileWaiting<T>(
  operation: Operation,
  work: (abandoned: AbortSignal) => Promise<T>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = new AbortController();
    const wait = {
      operation,
      abandon() {
        if (IN_THE_BACKGROUND.includes(operation)) return;
        abort.abort();
        end();
        reject(new ApiError("engine-stopped"));
      },
    };
    const timer = setTimeout(async () => {
      waits.value = [...waits.value, wait];
      await firstMessages();
      root ??= document.body.appendChild(document.createElement("div"));
      render(<Waiting />, root);
    }, UNNOTICED_MS);
    function end() {
      clearTimeout(timer);
      waits.value = waits.value.filter((other) => other !== wait);
    }
    work(abort.signal).then(resolve, reject).finally(end);
  });
}
