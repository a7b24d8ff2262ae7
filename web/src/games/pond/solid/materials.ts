/**
 * The scene's materials. None needs a light or a shadow map: the shading is a painted ball that
 * every surface looks up, and a shadow is an animal pressed flat on the disc.
 */

import {
  CanvasTexture,
  EqualStencilFunc,
  IncrementStencilOp,
  MeshBasicMaterial,
  MeshMatcapMaterial,
  ReplaceStencilOp,
  SRGBColorSpace,
  type Texture,
} from "three";
import { oval } from "../../../kit";
import { INK } from "../art/colours";
import type { PaintedPath } from "../art/svg";

/** How a ball is shaded: one soft shade, the flat colour, and a small highlight. */
const SHADING: PaintedPath[] = [
  { path: oval(0, 0, 15), fill: "#aab0c4" },
  { path: oval(-1.6, -2.2, 10.3), fill: "#c6c9d2" },
  { path: oval(-2, -2.8, 9.6), fill: "#e0e0e0" },
  { path: oval(-3.6, -5, 2), fill: "#ffffff" },
];
/** Brings the flat colour's grey back up to white, which leaves the highlight brighter still. */
const BRIGHTNESS = 1.34;
const DIMMED = "#e2e6ee";
/** The disc's top marks its pixels with this, and a shadow darkens each of them only once. */
const UNSHADOWED = 1;

export function materials(meadow: Texture) {
  const shading = new PaintedTexture(128);
  shading.paint(SHADING, 10);
  const painted = new MeshMatcapMaterial({ matcap: shading.texture, vertexColors: true });
  painted.color.setScalar(BRIGHTNESS);
  const dimmed = painted.clone();
  dimmed.color.set(DIMMED);
  const stencil = { stencilWrite: true, stencilRef: UNSHADOWED };
  return {
    painted,
    /** For an animal that may not be lifted. */
    dimmed,
    glow: new MeshBasicMaterial({
      vertexColors: true,
      depthTest: false,
      depthWrite: false,
      stencilWrite: true,
      stencilRef: 0, // No shadow falls on a glow.
      stencilZPass: ReplaceStencilOp,
    }),
    meadow: new MeshBasicMaterial({ map: meadow, ...stencil, stencilZPass: ReplaceStencilOp }),
    shadow: new MeshBasicMaterial({
      color: INK,
      transparent: true,
      opacity: 0.3,
      depthWrite: false,
      ...stencil,
      stencilFunc: EqualStencilFunc,
      stencilZPass: IncrementStencilOp,
    }),
    /** Drawn before the ghost, so that only its nearest surface shows. */
    ghostDepth: new MeshBasicMaterial({ transparent: true, colorWrite: false }),
    ghost: new MeshBasicMaterial({ transparent: true, opacity: 0.5, vertexColors: true }),
  };
}

/** A square texture that shapes are painted on, `reach` to each side of their origin. */
export class PaintedTexture {
  readonly texture: CanvasTexture;

  constructor(private readonly pixels: number) {
    const element = Object.assign(document.createElement("canvas"), {
      width: pixels,
      height: pixels,
    });
    this.texture = new CanvasTexture(element);
    this.texture.colorSpace = SRGBColorSpace;
  }

  paint(shapes: readonly PaintedPath[], reach: number): void {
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
