/** The disc in three dimensions: a painted top on a slab of wood. */

import { CircleGeometry, LatheGeometry, TorusGeometry, Vector2 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { INK, WOOD } from "../art/colours";
import { RIM, THICKNESS } from "../art/meadow";
import { hull, paint } from "./geometry";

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
