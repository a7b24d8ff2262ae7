import { Mesh, MeshBasicMaterial, PerspectiveCamera, Raycaster, Vector2 } from "three";
import { expect, test, vi } from "vitest";
import { modelOf } from "../art/models";
import { lifting, randomOf, SCREENS, seeds, viewOf } from "../samples.testing";
import { pixelOf } from "../scene/camera";
import { hitAt } from "../scene/picking";
import { type Point, polar } from "../space";
import { geometriesOf } from "./geometry";
import { aimEye, matrixOf } from "./matrices";

vi.setConfig({ testTimeout: 120_000 });

const BOX = { left: -30, top: -60, width: 900, height: 800 };
const KINDS = ["frog", "butterfly", "bee", "dragonfly"] as const;
const GEOMETRIES = new Map(
  KINDS.flatMap((kind) => [modelOf(kind), modelOf(kind, true)]).map((model) => [
    model,
    geometriesOf(model).painted,
  ]),
);

test.each(SCREENS.slice(0, 2))(
  "on $name the animal picked is the one that three.js draws",
  ({ camera }) => {
    const eye = new PerspectiveCamera();
    aimEye(eye, camera, BOX);
    eye.updateMatrixWorld();
    const [caster, material] = [new Raycaster(), new MeshBasicMaterial()];
    let compared = 0;
    for (const seed of seeds(16)) {
      const [view, random] = [viewOf(lifting(seed), camera), randomOf(seed)];
      const meshes = view.snapshot.animals.map((animal) => {
        const mesh = new Mesh(GEOMETRIES.get(modelOf(animal.kind, animal.alarmed)), material);
        return Object.assign(mesh, { name: animal.name, matrixWorld: matrixOf(animal) });
      });
      const drawnAt = ([x, y]: Point) => {
        const [across, down] = [(x - BOX.left) / BOX.width, (y - BOX.top) / BOX.height];
        caster.setFromCamera(new Vector2(2 * across - 1, 1 - 2 * down), eye);
        return caster.intersectObjects(meshes)[0]?.object.name;
      };
      for (const animal of view.snapshot.animals) {
        const [[x, y], [dx, dy]] = [pixelOf(camera, animal.at), polar(7 * random(), 22 * random())];
        const near = (bearing: number, millimetres: number): Point => {
          const [nx, ny] = polar(bearing, millimetres);
          return [x + (dx + nx) * camera.scale, y + (dy + ny) * camera.scale];
        };
        // On the ink between two animals either will do, so it may be drawn up to 1.5 mm away.
        const picked = hitAt(view, near(0, 0))?.animal.name;
        const pixels = [near(0, 0), ...seeds(8).map((step) => near((step * Math.PI) / 4, 1.5))];
        expect(
          pixels.some((pixel) => drawnAt(pixel) === picked),
          `seed ${seed}`,
        ).toBe(true);
        if (picked) compared++;
      }
    }
    expect(compared).toBeGreaterThan(100);
  },
);
