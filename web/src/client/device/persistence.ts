/** Asking the browser to keep the games when it runs short of space. */
import { signal } from "@preact/signals";

export const persistent = signal(false);

function note(answer?: Promise<boolean>): void {
  answer?.then(
    (granted) => {
      persistent.value = granted;
    },
    () => {},
  );
}

/** Firefox puts the question to the user, so it is asked only once there is a game to keep. */
export function askToPersist(): void {
  if (!persistent.value) note(navigator.storage?.persist?.());
}

note(navigator.storage?.persisted?.());
