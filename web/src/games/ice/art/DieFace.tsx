import { INK, t } from "../../../kit";
import { Square, Thing } from "./Thing";

export const DIE_COLOURS = { white: "#fffdf8", blue: "#a9dbf8" };

export const FACE_PICTURES = {
  white: ["move", "hack", "fish", "any"],
  blue: ["calm", "drop", "crystal"],
} as const;

export type FacePicture = (typeof FACE_PICTURES)["white" | "blue"][number];

/** A face is written as its picture and its pips: "hack 2". */
export function readFace(face: string): { picture: FacePicture; pips: number } {
  const [word, pips = 0] = face.split(" ");
  const picture = [...FACE_PICTURES.white, ...FACE_PICTURES.blue].find((one) => one === word);
  return { picture: picture ?? "calm", pips: Number(pips) };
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
