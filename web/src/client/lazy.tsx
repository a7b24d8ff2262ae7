/** Things that arrive later: a part of the page, or an answer from the table. */
import type { Attributes, ComponentChild, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { laterMessages } from "../base/messages";
import { isTemporary } from "./errors";
import { FailureScreen } from "./FailureScreen";
import { awaitDownload } from "./reload";

const RETRY_MS = 1000;

interface Loaded<T> {
  /** The result for the current key. Both `value` and `error` are empty while it loads. */
  value?: T;
  error?: unknown;
  /** The last value that arrived, whatever its key. */
  latest?: T;
}

/** The result of `load`, which runs again when `key` changes, and after a temporary failure. */
export function useLoaded<T>(load: () => Promise<T>, key?: unknown): Loaded<T> {
  const [result, setResult] = useState<Loaded<T> & { key: unknown }>();
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    async function run() {
      try {
        const value = await load();
        if (wanted) setResult({ key, value, latest: value });
      } catch (error) {
        if (!wanted) return;
        setResult((earlier) => ({ key, error, latest: earlier?.latest }));
        if (isTemporary(error)) timer = window.setTimeout(run, RETRY_MS);
      }
    }
    run();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return result && result.key === key ? result : { latest: result?.latest };
}

/** The same, with a function that loads it anew. */
export function useRenewable<T>(load: () => Promise<T>, key = "") {
  const [renewals, setRenewals] = useState(0);
  const renew = () => setRenewals((earlier) => earlier + 1);
  return { ...useLoaded(load, `${renewals} ${key}`), renew };
}

/** A component that is downloaded when first shown, and by default with the `later` messages. */
export function lazy<Props>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ComponentChild = null,
  { needsLaterMessages = true } = {},
): ComponentType<Props> {
  let Component: ComponentType<Props> | undefined;
  const fetchOnce = async () => {
    [Component] = await awaitDownload(Promise.all([load(), needsLaterMessages && laterMessages()]));
  };
  return (props) => {
    const { error } = useLoaded(fetchOnce);
    if (Component) return <Component {...(props as Props & Attributes)} />;
    return error ? <FailureScreen error={error} /> : meanwhile;
  };
}
