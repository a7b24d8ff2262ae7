import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { transport } from "#transport";
import { t } from "../../base/messages";
import { errorText, getCatalogue } from "../../client/api";
import { useLoaded } from "../../client/lazy";
import { Button } from "../../kit/ui/Button";
import { Problem } from "../../kit/ui/Problem";
import { QrCode } from "./QrCode";
import "./share.css";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Where other devices find this page. It is asked for anew, since a laptop's address changes. */
async function publicAddress(): Promise<URL> {
  const { lan_url } = await getCatalogue();
  return new URL(lan_url ? `${lan_url}/` : location.origin + location.pathname);
}

/** A link to pass on. Over plain HTTP there is no clipboard, so it is also selected. */
function Link({ link, label }: { link: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      if (!document.execCommand?.("copy")) return;
    }
    setCopied(link);
  }

  const done = copied === link;
  return (
    <div class="link">
      <input
        ref={field}
        class="field"
        readOnly
        aria-label={label}
        value={link}
        onFocus={() => field.current?.select()}
      />
      <Button icon={done ? "tick" : "copy"} label={t("lobby-copy")} onClick={copy} />
      <span class="unseen" role="status">
        {done && t("lobby-copied")}
      </span>
    </div>
  );
}

interface Props {
  /** The message that names the link. Its `.qr` names the code. */
  id: string;
  /** The link's fragment, from its `#` on. */
  hash: string;
  /** What to do with it, given the page's address as it would be typed. */
  children(address: string): ComponentChildren;
}

/** A link into this page for another device, to scan or to copy. */
export function Share({ id, hash, children }: Props) {
  const { value: address, error } = useLoaded(publicAddress, hash);
  if (error) return <Problem>{errorText(error)}</Problem>;
  if (!address) return <div class="share" />;
  const link = address.href + hash;
  return (
    <>
      <div class="share">
        <QrCode link={link} label={t(`${id}.qr`)} />
        <p>{children(address.host + address.pathname.replace(/\/$/, ""))}</p>
        <Link link={link} label={t(id)} />
      </div>
      {!transport.device && LOOPBACK.test(address.hostname) && (
        <Problem>
          {t("lobby-only-here")} <code class="command">splashbox play --lan</code>
        </Problem>
      )}
    </>
  );
}
