import { useState } from "preact/hooks";

/** A field's text. What was typed is kept while it reads as the value, so "0." is not cut to "0". */
export function useTyping<T>(value: T, write: (value: T) => string, read: (text: string) => T) {
  const [typed, setTyped] = useState<string>();
  const current = typed !== undefined && write(read(typed)) === write(value);
  return [current ? typed : write(value), setTyped] as const;
}
