/** The animals and the disc as three.js geometry, coloured by vertex and outlined in ink. */

import {
  type BufferGeometry,
  CatmullRomCurve3,
  CircleGeometry,
  Color,
  Float32BufferAttribute,
  LatheGeometry,
  Quaternion,
  SphereGeometry,
  TorusGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { GLOW, INK, WOOD } from "../art/colours";
import { RIM, THICKNESS } from "../art/meadow";
import { type Ball, type Curve, type Model, OUTLINE, rotationOfBall } from "../art/model";

/** How far a glow reaches beyond the animal, in millimetres. */
const GLOW_WIDTH = 3.4;

export interface Geometries {
  painted: BufferGeometry;
  /** The simpler shape that casts the shadow. */
  silhouette: BufferGeometry;
  /** Drawn behind an animal, without a depth test. */
  glows: Record<keyof typeof GLOW, BufferGeometry>;
}

export function geometriesOf({ parts, patches, lines }: Model): Geometries {
  const hulls = (width: number, colour?: string) =>
    parts.map((ball) => hull(sphere(ball), width, colour));
  const glow = (colour: string) =>
    mergeGeometries([...hulls(GLOW_WIDTH + OUTLINE), ...hulls(GLOW_WIDTH, colour)]);
  const silhouette = mergeGeometries(hulls(OUTLINE));
  const balls = [...parts, ...patches].map((ball) => paint(sphere(ball), ball.colour));
  return {
    painted: mergeGeometries([...balls, ...lines.map(tube), silhouette]),
    silhouette,
    glows: { offered: glow(GLOW.offered), chosen: glow(GLOW.chosen) },
  };
}

function paint(geometry: BufferGeometry, colour: string): BufferGeometry {
  const rgb = new Color(colour).toArray();
  const colours = Array.from({ length: geometry.getAttribute("position").count }, () => rgb);
  geometry.deleteAttribute("uv");
  return geometry.setAttribute("color", new Float32BufferAttribute(colours.flat(), 3));
}

/** Swell a shape and turn it inside out, so that only its edge shows round the original. */
function hull(geometry: BufferGeometry, width: number, colour = INK): BufferGeometry {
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
  return paint(geometry, colour);
}

function tube({ colour, radius, points }: Curve): BufferGeometry {
  const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  return paint(new TubeGeometry(curve, 8, radius, 4), colour);
}

/** Small balls get few facets, which keeps 25 animals light enough for an old tablet. */
function sphere(ball: Ball): BufferGeometry {
  const facets = Math.min(18, Math.round(7 + Math.max(...ball.radii)));
  const [w, x, y, z] = rotationOfBall(ball);
  return new SphereGeometry(1, facets, Math.ceil(facets * 0.55))
    .rotateX(Math.PI / 2)
    .scale(...ball.radii)
    .applyQuaternion(new Quaternion(x, y, z, w))
    .translate(...ball.at);
}

const SIDES = 72;

export const discTop = (radius: number) => new CircleGeometry(radius + RIM, SIDES);

export function discSlab(radius: number) {
  const edge = radius + RIM;
  const profile = [
    new Vector2(edge - 12, -THICKNESS),
    new Vector2(edge - 2, -THICKNESS),
    new Vector2(edge, 2 - THICKNESS),
    new Vector2(edge, -2),
    new Vector2(edge, 0),
  ];
  const side = () => new LatheGeometry(profile, SIDES).rotateX(Math.PI / 2);
  const lip = paint(new TorusGeometry(edge, 0.55, 4, SIDES), INK);
  return mergeGeometries([paint(side(), WOOD.dark), hull(side(), 1), lip]);
}
