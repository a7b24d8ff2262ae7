/** For tests: seeded positions, and what the real rules answer in them, played out by Python. */

import { execFileSync } from "node:child_process";
import { cutFloes } from "../geometry/floes";
import { layOut } from "../geometry/layout";
import type { IceEvent, IceScene, IceTurn, Mode, Verb } from "../types";
import { isOffered } from "./modes";
import { type Offer, targetsOf } from "./targets";

interface Sample {
  scene: IceScene;
  /** The holes from which a shortest walk enters each hole. */
  walks: Record<string, string[]>;
  refusals: Partial<Record<Verb, Record<string, string | null>>>;
}

function printed(name: string) {
  const json = execFileSync(".venv/bin/python", ["-m", "tests.browser.ice.positions", name], {
    cwd: new URL("../../../../..", import.meta.url),
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  return JSON.parse(json);
}

export const samples = (): Sample[] => printed("samples");

/** Every position of some classic games, with the move that `clever` made in it. */
export const cleverMoves = (): { scene: IceScene; move: IceEvent }[] => printed("clever");

const MODES: Mode[] = ["start", "step", "hack", "fish", "weather"];
export const SLOW_MACHINE = { timeout: 120_000 };

export const modesOf = (scene: IceScene) => MODES.filter((mode) => isOffered(scene, mode));

export function offerOf(scene: IceScene, mode: Mode, aspect = 1.25): Offer {
  const layout = layOut(scene.rules.board, aspect);
  const floes = cutFloes(layout);
  return { scene, mode, layout, floes, targets: targetsOf(scene, mode, layout, floes) };
}

/** A player's turn that keeps its aim as the table does, and notes what it refuses. */
export function turnOf(scene: IceScene, changes: Partial<IceTurn> = {}) {
  const turn: IceTurn & { refused: string[] } = {
    ...{ scene, own: true, active: true, aim: null, hint: null, lesson: null, scanning: false },
    refused: [],
    aimAt: (aim) => Object.assign(turn, { aim, hint: null }),
    act: async () => true,
    refuse: (why) => turn.refused.push(typeof why === "string" ? `ice-refusal-${why}` : why.id),
    ...changes,
  };
  return turn;
}
