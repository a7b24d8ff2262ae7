import { useState } from "preact/hooks";

/** A text as it is being typed, for as long as it still means the value: "0." must stay "0.". */
export function useTyping<T>(value: T, write: (value: T) => string, read: (text: string) => T) {
  const [typed, setTyped] = useState<string>();
  const current = typed !== undefined && write(read(typed)) === write(value);
  return [current ? typed : write(value), setTyped] as const;
}
