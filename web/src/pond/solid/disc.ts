/** The disc in three dimensions: a painted top on a slab of wood. */

import {
  CanvasTexture,
  CircleGeometry,
  LatheGeometry,
  SRGBColorSpace,
  TorusGeometry,
  Vector2,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { INK, WOOD } from "../art/colours";
import type { Shape } from "../art/flowers";
import { RIM, THICKNESS } from "../art/meadow";
import { paint, shell } from "./geometry";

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
  return mergeGeometries([paint(side(), WOOD.dark), shell(side(), 1), lip]);
}

/** A square texture that shapes are painted on, `reach` to each side of their origin. */
export class Canvas {
  readonly texture: CanvasTexture;

  constructor(private readonly pixels: number) {
    const element = Object.assign(document.createElement("canvas"), {
      width: pixels,
      height: pixels,
    });
    this.texture = new CanvasTexture(element);
    this.texture.colorSpace = SRGBColorSpace;
  }

  paint(shapes: readonly Shape[], reach: number): void {
    const brush = this.texture.image.getContext("2d");
    if (!brush) return;
    const middle = this.pixels / 2;
    brush.lineJoin = brush.lineCap = "round";
    for (const { path, fill, stroke, width = 1, opacity = 1, place = [0, 0, 1] } of shapes) {
      const [x, y, size] = place;
      brush.setTransform(middle / reach, 0, 0, middle / reach, middle, middle);
      brush.transform(size, 0, 0, size, x, y);
      Object.assign(brush, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
      brush.globalAlpha = opacity;
      const line = new Path2D(path);
      if (fill) brush.fill(line);
      if (stroke) brush.stroke(line);
    }
    this.texture.needsUpdate = true;
  }
}
