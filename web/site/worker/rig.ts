/** MuJoCo's WebAssembly build as splashbox.device drives it. The puzzles' proofs run it in Node. */
import type { MainModule, MjModel } from "@mujoco/mujoco";

type Patch = [array: keyof MjModel, start: number, numbers: number[]];

/** Makes the models of splashbox.device's rig. They last as long as the worker, so none is freed. */
export function rigMaker(mujoco: MainModule) {
  return (xml: string) => {
    const model = mujoco.MjModel.from_xml_string(xml);
    const data = new mujoco.MjData(model);
    // Arrays are looked up at each use, since a view goes stale when MuJoCo's memory grows.
    return {
      reset([patches, qpos, qvel]: [Patch[], number[], number[]]): void {
        for (const [array, start, numbers] of patches) model[array].set(numbers, start);
        mujoco.mj_setConst(model, data);
        mujoco.mj_resetData(model, data);
        data.qpos.set(qpos);
        data.qvel.set(qvel);
      },
      step(count: number, forces: number[]): number[] {
        data.qfrc_applied.set(forces);
        for (let step = 0; step < count; step++) mujoco.mj_step(model, data);
        return [...data.qpos, ...data.qvel, ...data.qacc];
      },
    };
  };
}
