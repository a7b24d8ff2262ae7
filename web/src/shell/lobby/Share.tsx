import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { INK, WHITE } from "../art/paints";
import { t } from "../languages/messages";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";
import "./share.css";

/** The quiet zone that the standard asks for, in modules. */
const BORDER = 4;

export function QrCode({ link, label }: { link: string; label: string }) {
  const { data, size } = encode(link, { border: BORDER });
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

/** Says so if links to this origin would lead another device nowhere. */
export function OutOfReach({ origin }: { origin: string }) {
  if (!LOOPBACK.test(new URL(origin).hostname)) return null;
  return (
    <Problem>
      {t("lobby-only-here")} <code class="command">splashbox play --lan</code>
    </Problem>
  );
}

/** A link to pass on. Over plain HTTP there is no clipboard, so it is also selected. */
export function Link({ link, label }: { link: string; label: string }) {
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
