/** Things that arrive later: a part of the page, or an answer from the server. */
import type { Attributes, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { laterMessages } from "./languages/messages";
import { Trouble } from "./Trouble";

/** The result of `load`, which runs again when `key` changes. Both fields are empty meanwhile. */
export function useLoaded<T>(
  load: () => Promise<T>,
  key?: unknown,
): { value?: T; error?: unknown } {
  const [result, setResult] = useState<{ key: unknown; value?: T; error?: unknown }>();
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ key, value }),
      (error) => wanted && setResult({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return result && result.key === key ? result : {};
}

/** A component that is downloaded when first shown, with the `later` messages unless told not to. */
export function lazy<Props>(
  load: () => Promise<ComponentType<Props>>,
  { messages = true } = {},
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const fetchOnce = async () => {
    [Loaded] = await Promise.all([load(), messages && laterMessages()]);
  };
  return (props) => {
    const { error } = useLoaded(fetchOnce);
    if (Loaded) return <Loaded {...(props as Props & Attributes)} />;
    return error ? <Trouble error={error} /> : null;
  };
}
