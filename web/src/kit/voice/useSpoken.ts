import { useEffect } from "preact/hooks";
import { say, withdraw } from "./speech";

/** Say a text when it appears or changes, and stop when it goes. */
export function useSpoken(text: string): void {
  useEffect(() => {
    if (!text) return;
    say(text);
    return () => withdraw(text);
  }, [text]);
}
