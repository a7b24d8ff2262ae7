/** Passing a link to another device, as a QR code and as text to copy. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { transport } from "#transport";
import { t } from "../base/messages";
import { errorText, getCatalogue } from "../client/api";
import { useLoaded, useRenewable } from "../client/lazy";
import { INK, WHITE } from "../kit/art/paints";
import { Button } from "../kit/ui/Button";
import { ErrorMessage } from "../kit/ui/ErrorMessage";
import "./share.css";

/** The quiet zone that the standard asks for, in modules. */
const BORDER = 4;
/** The most bytes that a QR code holds. */
const CAPACITY = 2953;

function QrCode({ link, label }: { link: string; label: string }) {
  if (link.length > CAPACITY) return <p class="aside">{t("lobby-too-long")}</p>;
  const { data, size } = encode(link, { border: BORDER, ecc: "L" });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill={WHITE} />
      <path d={squares.join("")} fill={INK} />
    </svg>
  );
}

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Where other devices find this page. It is asked for anew, since a laptop's address changes. */
async function publicAddress(): Promise<URL> {
  const { lan_url } = await getCatalogue();
  return new URL(lan_url ? `${lan_url}/` : location.origin + location.pathname);
}

interface CopyFieldProps {
  text: string;
  label: string;
  /** The button's label. */
  action: string;
}

/** A link or a key to copy. Over plain HTTP there is no clipboard, so the text is also selected. */
export function CopyField({ text, label, action }: CopyFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!document.execCommand?.("copy")) return;
    }
    setCopied(text);
  }

  const done = copied === text;
  return (
    <div class="link">
      <input
        ref={field}
        class="field"
        readOnly
        aria-label={label}
        value={text}
        onFocus={() => field.current?.select()}
      />
      <Button icon={done ? "tick" : "copy"} label={action} onClick={copy} />
      <span class="unseen" role="status">
        {done && t("lobby-copied")}
      </span>
    </div>
  );
}

/** A code is replaced after this share of its lifetime, which leaves time to finish typing it. */
const FRESH_FOR = 0.8;

/** A code from the table, which is renewed before it expires. */
export function useFreshCode<Code extends { expires_in: number }>(create: () => Promise<Code>) {
  const loaded = useRenewable(create);
  const { value: code, renew } = loaded;
  useEffect(() => {
    if (!code) return;
    // A timer stands still while a tablet sleeps, so the clock is asked instead.
    const stale = Date.now() + code.expires_in * 1000 * FRESH_FOR;
    const timer = setInterval(() => Date.now() > stale && renew(), 1000);
    return () => clearInterval(timer);
  }, [code]);
  return loaded;
}

interface ShareProps {
  /** The message that names the link. Its `.qr` names the code. */
  id: string;
  /** The link's fragment, from its `#` on. */
  hash: string;
  /** What to do with it, given the page's address as it would be typed. */
  children(address: string): ComponentChildren;
}

/** A link into this page for another device, to scan or to copy. */
export function Share({ id, hash, children }: ShareProps) {
  const { value: address, error } = useLoaded(publicAddress, hash);
  if (error) return <ErrorMessage>{errorText(error)}</ErrorMessage>;
  if (!address) return <div class="share" />;
  const link = address.href + hash;
  return (
    <>
      <div class="share">
        <QrCode link={link} label={t(`${id}.qr`)} />
        <p>{children(address.host + address.pathname.replace(/\/$/, ""))}</p>
        <CopyField text={link} label={t(id)} action={t("lobby-copy")} />
      </div>
      {!transport.device && LOOPBACK.test(address.hostname) && (
        <ErrorMessage>
          {t("lobby-only-here")} <code class="command">splashbox play --lan</code>
        </ErrorMessage>
      )}
    </>
  );
}
