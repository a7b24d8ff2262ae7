/** Draws snapshots with three.js, one frame for each call. This folder is loaded only when needed. */

import {
  Group,
  Matrix4,
  Mesh,
  PerspectiveCamera,
  Plane,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { meadow, RIM } from "../art/meadow";
import type { Model } from "../art/model";
import { modelOf } from "../art/models";
import type { DrawnAnimal } from "../scene/animal";
import { type View, WATER_LEVEL } from "../scene/snapshot";
import { discSlab, discTop, type Geometries, geometriesOf } from "./geometry";
import { materials, PaintedTexture } from "./materials";
import { aimEye, type CanvasBox, matrixOf, rotate } from "./matrices";

/** More pixels than this are more than an old tablet can fill sixty times a second. */
const MOST_PIXELS = 2_400_000;

/** Presses a shape onto the disc, just above its paint, as a high sun behind the left would. */
const FLATTEN = new Matrix4().set(1, 0, 0.2, 0, 0, 1, -0.16, 0, 0, 0, 0, 0.3, 0, 0, 0, 1);

/** In the order of drawing. */
const LAYERS = ["disc", "offered", "chosen", "animal", "shadow", "ghostDepth", "ghost"] as const;

export class Painter {
  private readonly renderer: WebGLRenderer;
  private readonly eye = new PerspectiveCamera();
  private readonly top = new PaintedTexture(1024);
  private readonly materials = materials(this.top.texture);
  private readonly disc = new Group();
  private readonly animals = new Group();
  private readonly scene = new Scene().add(this.disc, this.animals);
  private readonly geometries = new Map<Model, Geometries>();
  private painted: string | null = null;
  private size = "";

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, radius: number) {
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true, stencil: true });
    this.renderer.clippingPlanes = [new Plane(new Vector3(0, 0, 1), -WATER_LEVEL)];
    this.top.texture.anisotropy = 4;
    this.disc.add(
      new Mesh(discTop(radius), this.materials.meadow),
      new Mesh(discSlab(radius), this.materials.painted),
    );
  }

  draw({ position, snapshot, camera }: View, box: CanvasBox): void {
    this.resize(box);
    aimEye(this.eye, camera, box);
    if (this.painted !== String(snapshot.bright)) {
      this.painted = String(snapshot.bright);
      this.top.paint(meadow(position.disc, snapshot.bright), position.disc.radius + RIM);
    }
    rotate(this.disc, snapshot.disc);
    this.disc.updateMatrix();
    const toDisc = this.disc.matrix.clone().invert();
    const toShadow = this.disc.matrix.clone().multiply(FLATTEN).multiply(toDisc);

    this.animals.clear();
    for (const animal of snapshot.animals) {
      const { mark } = animal;
      const model = this.geometriesOf(animal);
      const matrix = matrixOf(animal);
      const material = mark === "dimmed" ? this.materials.dimmed : this.materials.painted;
      this.add(new Mesh(model.painted, material), matrix, "animal");
      if (mark && mark !== "dimmed") {
        this.add(new Mesh(model.glows[mark], this.materials.glow), matrix, mark);
      }
      if (new Vector3(...animal.at).applyMatrix4(toDisc).z > 0) {
        const shadow = new Mesh(model.silhouette, this.materials.shadow);
        this.add(shadow, toShadow.clone().multiply(matrix), "shadow");
      }
    }
    if (snapshot.ghost) {
      const { painted } = this.geometriesOf(snapshot.ghost);
      const matrix = matrixOf(snapshot.ghost);
      this.add(new Mesh(painted, this.materials.ghostDepth), matrix, "ghostDepth");
      this.add(new Mesh(painted, this.materials.ghost), matrix, "ghost");
    }
    this.renderer.render(this.scene, this.eye);
  }

  /** A browser allows only a few contexts, so this one is given back at once. */
  dispose(): void {
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  private add(mesh: Mesh, matrix: Matrix4, layer: (typeof LAYERS)[number]): void {
    Object.assign(mesh, { matrix, matrixAutoUpdate: false, matrixWorldNeedsUpdate: true });
    mesh.frustumCulled = false;
    mesh.renderOrder = LAYERS.indexOf(layer);
    this.animals.add(mesh);
  }

  private geometriesOf({ kind, alarmed }: DrawnAnimal): Geometries {
    const model = modelOf(kind, alarmed);
    const geometries = this.geometries.get(model) ?? geometriesOf(model);
    this.geometries.set(model, geometries);
    return geometries;
  }

  private resize({ width, height }: CanvasBox): void {
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    if (this.size !== `${width} ${height} ${ratio}`) {
      this.size = `${width} ${height} ${ratio}`;
      this.renderer.setDrawingBufferSize(width, height, ratio);
    }
  }
}
