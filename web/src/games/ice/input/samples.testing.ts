/** For tests: seeded positions, and what the real rules answer in them, played out by Python. */

import { execFileSync } from "node:child_process";
import type { IceScene, Verb } from "../types";
import { isOffered, type Mode } from "./modes";

interface Sample {
  scene: IceScene;
  /** The holes from which a shortest walk enters each hole. */
  walks: Record<string, string[]>;
  refusals: Partial<Record<Verb, Record<string, string | null>>>;
}

export const SAMPLES: Sample[] = JSON.parse(
  execFileSync(".venv/bin/python", ["-m", "tests.browser.ice.positions"], {
    cwd: new URL("../../../../..", import.meta.url),
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  }),
);
const MODES: Mode[] = ["start", "step", "hack", "fish", "weather"];
export const SLOW_MACHINE = { timeout: 120_000 };

export const modesOf = (scene: IceScene) => MODES.filter((mode) => isOffered(scene, mode));
