/** Modelling clay: painted balls and strings, pressed into one geometry with an ink outline. */

import {
  type BufferGeometry,
  CatmullRomCurve3,
  Color,
  Euler,
  Float32BufferAttribute,
  Quaternion,
  SphereGeometry,
  TubeGeometry,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { INK } from "../art/colours";
import { DEGREE, type Vector } from "../scene/space";

const OUTLINE = 0.8;

/** A stretched ball. `turn` is its roll, pitch and yaw in degrees. */
export interface Ball {
  at: Vector;
  radii: Vector;
  turn?: Vector;
}

/** A finished model: what is seen, and the simpler shape that casts its shadow. */
export interface Model {
  painted: BufferGeometry;
  silhouette: BufferGeometry;
}

export class Clay {
  private readonly parts: BufferGeometry[] = [];
  private readonly outlines: BufferGeometry[] = [];

  /** A part of the body, with an outline. */
  limb(colour: string, ball: Ball): Ball {
    this.dab(colour, ball);
    this.outlines.push(inkShell(sphere(ball)));
    return ball;
  }

  /** A touch of colour, without an outline. */
  dab(colour: string, ball: Ball): Ball {
    this.parts.push(paint(sphere(ball), colour));
    return ball;
  }

  /** A flat dab on a ball's skin. */
  spot(colour: string, on: Ball, around: number, up: number, [wide, tall]: [number, number]): Ball {
    const radii: Vector = [Math.min(wide, tall) * 0.45, wide, tall];
    return this.dab(colour, { at: skin(on, around, up), radii, turn: [0, -up, around] });
  }

  /** A line through points: a smile, a feeler. */
  string(colour: string, radius: number, points: Vector[]): void {
    const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
    this.parts.push(paint(new TubeGeometry(curve, 8, radius, 4), colour));
  }

  fire(): Model {
    const silhouette = mergeGeometries(this.outlines);
    return { painted: mergeGeometries([...this.parts, silhouette]), silhouette };
  }
}

/** The point on a ball that lies so many degrees around from its front, and so many up. */
export function skin({ at, radii, turn }: Ball, around: number, up: number): Vector {
  const level = Math.cos(up * DEGREE);
  return new Vector3(level, 0, Math.sin(up * DEGREE))
    .applyAxisAngle(new Vector3(0, 0, 1), around * DEGREE)
    .multiply(new Vector3(...radii))
    .applyQuaternion(rotation(turn))
    .add(new Vector3(...at))
    .toArray();
}

export function paint(geometry: BufferGeometry, colour: string): BufferGeometry {
  const rgb = new Color(colour).toArray();
  const colours = Array.from({ length: geometry.getAttribute("position").count }, () => rgb);
  geometry.deleteAttribute("uv");
  return geometry.setAttribute("color", new Float32BufferAttribute(colours.flat(), 3));
}

/** Swell a shape and turn it inside out, so that only its edge shows round the original. */
export function inkShell(geometry: BufferGeometry, width = OUTLINE): BufferGeometry {
  const [points, normals] = [geometry.getAttribute("position"), geometry.getAttribute("normal")];
  const [point, normal] = [new Vector3(), new Vector3()];
  for (let i = 0; i < points.count; i++) {
    normal.fromBufferAttribute(normals, i);
    points.setXYZ(
      i,
      ...point.fromBufferAttribute(points, i).addScaledVector(normal, width).toArray(),
    );
  }
  geometry.getIndex()?.array.reverse();
  return paint(geometry, INK);
}

function rotation([roll, pitch, yaw]: Vector = [0, 0, 0]): Quaternion {
  return new Quaternion().setFromEuler(
    new Euler(roll * DEGREE, pitch * DEGREE, yaw * DEGREE, "ZYX"),
  );
}

/** Small balls get few facets, which keeps 25 animals light enough for an old tablet. */
function sphere({ at, radii, turn }: Ball): BufferGeometry {
  const facets = Math.min(18, Math.round(7 + Math.max(...radii)));
  return new SphereGeometry(1, facets, Math.ceil(facets * 0.55))
    .rotateX(Math.PI / 2)
    .scale(...radii)
    .applyQuaternion(rotation(turn))
    .translate(...at);
}
