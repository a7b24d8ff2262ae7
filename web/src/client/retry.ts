/** The pause after so many failures. It varies, so that a classroom does not return all at once. */
export function backoffMs(failures: number): number {
  return Math.min(1500, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
}
