/** Things that arrive later: a part of the page, or an answer from the table. */
import type { Attributes, ComponentChild, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { laterMessages } from "../base/messages";
import { isTemporary } from "./errors";
import { awaitDownload } from "./reload";
import { Trouble } from "./Trouble";

const RETRY_MS = 1000;

/**
 * The result of `load`, which runs again when `key` changes. Both fields are empty meanwhile. After
 * a temporary error it is tried again until it works.
 */
export function useLoaded<T>(
  load: () => Promise<T>,
  key?: unknown,
): { value?: T; error?: unknown } {
  const [result, setResult] = useState<{ key: unknown; value?: T; error?: unknown }>();
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    async function run() {
      const outcome = await load().then(
        (value) => ({ value }),
        (error: unknown) => ({ error }),
      );
      if (!wanted) return;
      setResult({ key, ...outcome });
      if ("error" in outcome && isTemporary(outcome.error))
        timer = window.setTimeout(run, RETRY_MS);
    }
    run();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return result && result.key === key ? result : {};
}

/** A component that is downloaded when first shown, with the `later` messages. */
export function lazy<Props>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ComponentChild = null,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const fetchOnce = async () => {
    [Loaded] = await awaitDownload(Promise.all([load(), laterMessages()]));
  };
  return (props) => {
    const { error } = useLoaded(fetchOnce);
    if (Loaded) return <Loaded {...(props as Props & Attributes)} />;
    return error ? <Trouble error={error} /> : meanwhile;
  };
}
