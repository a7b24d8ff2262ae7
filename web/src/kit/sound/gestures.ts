/** Browsers allow sound only after a gesture, and may take the permission back. */

// A mouse counts when it goes down and a finger when it comes up. A drag ends without a click.
const GESTURES = ["pointerdown", "pointerup", "touchend", "click", "keydown"];

/** Call back within every gesture that may unlock sound. */
export function onGesture(unlock: () => void): void {
  const listener = () => navigator.userActivation?.isActive === false || unlock();
  for (const gesture of GESTURES)
    addEventListener(gesture, listener, { capture: true, passive: true });
}
