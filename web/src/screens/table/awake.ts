/** Keeps the screen from locking while a child watches the others play. */

const AWAKE_MS = 5 * 60_000;

/** Keep the screen on for some minutes, or until the returned function is called. */
export function stayAwake(): () => void {
  // Missing over plain HTTP, and refused in a hidden tab or on a low battery.
  const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  const release = () => {
    clearTimeout(timer);
    lock?.then((held) => held?.release());
  };
  const timer = setTimeout(release, AWAKE_MS);
  return release;
}
