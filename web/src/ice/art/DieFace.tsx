import { INK } from "../../shell/art/paints";
import { t } from "../../shell/languages/messages";
import { Square, Thing } from "./Thing";
import type { ThingName } from "./things";

export const DIE_COLOURS = { white: "#fffdf8", blue: "#a9dbf8" };

/** A face is written as its picture and its pips: "hack 2". */
export function readFace(face: string): { picture: ThingName; pips: number } {
  const [picture = "calm", pips = 0] = face.split(" ");
  return { picture: picture as ThingName, pips: Number(pips) };
}

export const faceText = (face: string) => t("ice-face", readFace(face));

export function DieFace({ face }: { face: string }) {
  const { picture, pips } = readFace(face);
  const apart = Math.min(21, 80 / pips);
  return (
    <Square>
      <Thing name={picture} y={pips ? -11 : 0} size={pips ? 66 : 80} />
      {Array.from({ length: pips }, (_, pip) => (
        <circle key={pip} cx={(pip - (pips - 1) / 2) * apart} cy="35" r={apart * 0.38} fill={INK} />
      ))}
    </Square>
  );
}
