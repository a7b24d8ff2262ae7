import { CanvasTexture, SRGBColorSpace } from "three";
import type { PaintedPath } from "../art/painting";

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
