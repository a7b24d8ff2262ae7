/** Gives three.js the same eye and the same poses as the rest of the board computes with. */

import { Group, Matrix4, type Object3D, type PerspectiveCamera } from "three";
import type { DrawnAnimal } from "../scene/animal";
import type { Camera } from "../scene/camera";
import { DEGREE, type Rotation } from "../space";

/** The part of the camera's picture that the canvas covers, in pixels. */
export interface CanvasBox {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const rotate = (object: Object3D, [w, x, y, z]: Rotation) =>
  object.quaternion.set(x, y, z, w);

/** Make an eye see just what `pixelOf` computes, so that marks and taps fit the picture. */
export function aimEye(eye: PerspectiveCamera, camera: Camera, box: CanvasBox): void {
  const { centre, scale, up, out, distance } = camera;
  const { left, top, width, height } = box;
  eye.position.set(...out).multiplyScalar(distance);
  eye.up.set(...up);
  eye.lookAt(0, 0, 0);
  const fov = (2 * Math.atan(height / 2 / scale / distance)) / DEGREE;
  Object.assign(eye, { fov, near: distance / 2, far: distance * 1.5 });
  const [x, y] = [left + width / 2 - centre[0], top + height / 2 - centre[1]];
  eye.setViewOffset(width, height, x, y, width, height);
}

/** A model stands on z = 0, but an animal's pose is that of the centre of its box. */
export function matrixOf({ at, facing, size, halfSize }: DrawnAnimal): Matrix4 {
  const holder = new Group();
  holder.position.set(...at);
  holder.scale.setScalar(size);
  rotate(holder, facing);
  holder.updateMatrix();
  return holder.matrix.multiply(new Matrix4().makeTranslation(0, 0, -halfSize[2]));
}
