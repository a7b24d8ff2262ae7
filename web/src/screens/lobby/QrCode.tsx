import { encode } from "uqr";
import { t } from "../../base/messages";
import { INK, WHITE } from "../../kit/art/paints";

/** The quiet zone that the standard asks for, in modules. */
const BORDER = 4;
/** The most bytes that a QR code holds. */
const CAPACITY = 2953;

export function QrCode({ link, label }: { link: string; label: string }) {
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
