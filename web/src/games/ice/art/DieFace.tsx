import { INK, t } from "../../../kit";
import type { IcePosition } from "../types";
import { Square, Thing } from "./Thing";
import { THINGS } from "./things";

export const DIE_COLOURS = { white: "#fffdf8", blue: "#a9dbf8" };

export type FacePicture = Exclude<IcePosition["action" | "weather"], "start">;

/** A face is written as its picture and its pips: "hack 2". */
export function readFace(face: string): { picture: FacePicture; pips: number } {
  const [picture = "", pips = 0] = face.split(" ");
  // A draft of house rules may name any picture.
  return { picture: picture in THINGS ? (picture as FacePicture) : "calm", pips: Number(pips) };
}

export const hasFace = (die: readonly string[], picture: FacePicture) =>
  die.some((face) => readFace(face).picture === picture);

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
