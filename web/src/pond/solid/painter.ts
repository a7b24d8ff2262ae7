/** Draws moments with three.js, one frame for each call. This folder is loaded only when needed. */

import {
  Group,
  Matrix4,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  Plane,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { meadow, RIM } from "../art/meadow";
import type { Camera } from "../scene/camera";
import { type Figure, halfSize, isAlarmed, type Moment, WATER_LEVEL } from "../scene/moment";
import { DEGREE, type Turn } from "../scene/space";
import type { Kind, Position } from "../types";
import { modelOf } from "./animals";
import type { Model } from "./clay";
import { Canvas, discSlab, discTop } from "./disc";
import { paints } from "./paints";

/** The part of the camera's picture that the canvas covers, in pixels. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** More pixels than this are more than an old tablet can fill sixty times a second. */
const MOST_PIXELS = 2_400_000;

/** Presses a shape onto the disc, just above its paint, as a high sun behind the left would. */
const FLATTEN = new Matrix4().set(1, 0, 0.2, 0, 0, 1, -0.16, 0, 0, 0, 0, 0.3, 0, 0, 0, 1);

const turn = (object: Object3D, [w, x, y, z]: Turn) => object.quaternion.set(x, y, z, w);

export class Painter {
  private readonly renderer: WebGLRenderer;
  private readonly eye = new PerspectiveCamera();
  private readonly top = new Canvas(1024);
  private readonly paints = paints(this.top.texture);
  private readonly disc = new Group();
  private readonly animals = new Group();
  private readonly scene = new Scene().add(this.disc, this.animals);
  private readonly models = new Map<string, Model>();
  private painted = "";
  private size = "";

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, radius: number) {
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true, stencil: true });
    this.renderer.clippingPlanes = [new Plane(new Vector3(0, 0, 1), -WATER_LEVEL)];
    this.top.texture.anisotropy = 4;
    this.disc.add(
      new Mesh(discTop(radius), this.paints.meadow),
      new Mesh(discSlab(radius), this.paints.gouache),
    );
  }

  draw(position: Position, moment: Moment, camera: Camera, frame: Frame): void {
    this.look(camera, frame);
    if (this.painted !== position.fields.join() + position.disc.radius) {
      this.painted = position.fields.join() + position.disc.radius;
      this.top.paint(meadow(position.disc, position.fields), position.disc.radius + RIM);
    }
    turn(this.disc, moment.disc);
    this.disc.updateMatrix();
    const toDisc = this.disc.matrix.clone().invert();
    const toShadow = this.disc.matrix.clone().multiply(FLATTEN).multiply(toDisc);

    this.animals.clear();
    for (const figure of moment.figures) {
      const model = this.model(figure.kind, isAlarmed(position, moment, figure));
      const matrix = placing(position, figure);
      this.add(new Mesh(model.painted, this.paints.gouache), matrix);
      if (new Vector3(...figure.at).applyMatrix4(toDisc).z > 0) {
        this.add(new Mesh(model.silhouette, this.paints.shadow), toShadow.clone().multiply(matrix));
      }
    }
    if (moment.ghost) {
      const { painted } = this.model(moment.ghost.kind, false);
      const matrix = placing(position, moment.ghost);
      this.add(new Mesh(painted, this.paints.ghostDepth), matrix).renderOrder = 1;
      this.add(new Mesh(painted, this.paints.ghost), matrix).renderOrder = 2;
    }
    this.renderer.render(this.scene, this.eye);
  }

  /** A browser allows only a few contexts, so this one is given back at once. */
  dispose(): void {
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  private add(mesh: Mesh, matrix: Matrix4): Mesh {
    Object.assign(mesh, { matrix, matrixAutoUpdate: false, matrixWorldNeedsUpdate: true });
    mesh.frustumCulled = false;
    this.animals.add(mesh);
    return mesh;
  }

  private model(kind: Kind, alarmed: boolean): Model {
    const key = `${kind} ${alarmed}`;
    const model = this.models.get(key) ?? modelOf(kind, alarmed);
    this.models.set(key, model);
    return model;
  }

  /** Make three.js see just what `pixelOf` computes, so that marks and taps fit the picture. */
  private look({ centre, scale, up, out, distance }: Camera, frame: Frame): void {
    const { left, top, width, height } = frame;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    if (this.size !== `${width} ${height} ${ratio}`) {
      this.size = `${width} ${height} ${ratio}`;
      this.renderer.setDrawingBufferSize(width, height, ratio);
    }
    const { eye } = this;
    eye.position.set(...out).multiplyScalar(distance);
    eye.up.set(...up);
    eye.lookAt(0, 0, 0);
    const fov = (2 * Math.atan(height / 2 / scale / distance)) / DEGREE;
    Object.assign(eye, { fov, near: distance / 2, far: distance * 1.5 });
    const [x, y] = [left + width / 2 - centre[0], top + height / 2 - centre[1]];
    eye.setViewOffset(width, height, x, y, width, height);
  }
}

/** A model stands on z = 0, but a figure's pose is that of the centre of its box. */
function placing(position: Position, { kind, at, facing, size }: Figure): Matrix4 {
  const holder = new Group();
  holder.position.set(...at);
  holder.scale.setScalar(size);
  turn(holder, facing);
  holder.updateMatrix();
  return holder.matrix.multiply(new Matrix4().makeTranslation(0, 0, -halfSize(position, kind)[2]));
}
