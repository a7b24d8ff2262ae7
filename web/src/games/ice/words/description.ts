/** The position in sentences, for screen readers. */

import { listOf, nameOf, t } from "../../../kit";
import { type Hole, includes, layOut } from "../geometry/layout";
import { allFishOf, fishOf, type IceScene, type PlacedEvent } from "../types";

export const scoreText = (scene: IceScene, seat: number) =>
  t("ice-score", {
    fish: fishOf(scene, seat),
    goal: scene.position.goal,
    points: scene.scores[seat] ?? 0,
  });

export const sharedScoreText = (scene: IceScene) =>
  t("ice-shared-score", {
    fish: allFishOf(scene),
    goal: scene.position.goal,
    needed: scene.position.needed ?? 0,
  });

function stateOf(hole: Hole, { position }: IceScene) {
  if (includes(position.frozen, hole))
    return includes(position.emptied, hole) ? "frozen-emptied" : "frozen";
  if (includes(position.emptied, hole)) return "emptied";
  return includes(position.hacked, hole) ? "open" : "whole";
}

/** What a move does: "Hack", or "Walk, 2 steps". */
export function moveText({ do: verb }: PlacedEvent, steps: number): string {
  const text = t("ice-verb", { verb });
  return verb === "step" ? `${text}, ${t("ice-walk-of", { steps })}` : text;
}

/** A hole's label: "d4, open, floe J, Ada, Fish". */
export function holeText(hole: Hole, scene: IceScene, move?: string): string {
  const { thawed, figures } = scene.position;
  return [
    hole.name,
    t("ice-hole", { state: stateOf(hole, scene) }),
    t(includes(thawed, hole) ? "ice-floe-thawed" : "ice-floe", { floe: hole.floe }),
    nameOf(scene, figures.indexOf(hole.name)),
    scene.puzzle?.goal.stand?.includes(hole.name) && t("ice-star"),
    move,
  ]
    .filter(Boolean)
    .join(", ");
}

export function describe(scene: IceScene): string[] {
  const { position, puzzle } = scene;
  const holes = [...layOut(scene.rules.board, 1).holes.values()];
  const listed = (id: string, names: string[], state = "whole") =>
    names.length ? [t(id, { list: listOf([...new Set(names)]), state })] : [];
  const { together } = scene.rules;
  const scoreOf = (seat: number) =>
    together ? t("ice-fish-caught", { fish: fishOf(scene, seat) }) : scoreText(scene, seat);
  const floes = (among: (hole: Hole) => boolean) => holes.filter(among).map(({ floe }) => floe);
  return [
    ...position.figures.map((place, seat) =>
      t("ice-stands", { name: nameOf(scene, seat), place, score: scoreOf(seat) }),
    ),
    ...(together && !puzzle ? [sharedScoreText(scene)] : []),
    ...listed("ice-stars", puzzle?.goal.stand ?? []),
    ...(scene.awaits === "player" && position.action !== "start"
      ? [t("ice-pips-left", { pips: position.pips })]
      : []),
    ...["open", "emptied", "frozen", "frozen-emptied"].flatMap((state) =>
      listed(
        "ice-holes",
        holes.filter((hole) => stateOf(hole, scene) === state).map(({ name }) => name),
        state,
      ),
    ),
    ...listed(
      "ice-floes-thawed",
      floes((hole) => includes(position.thawed, hole)),
    ),
    ...listed(
      puzzle ? "ice-flags" : "ice-floes-left",
      floes((hole) => includes(position.flags, hole)),
    ),
    t("ice-stock", { drops: position.drops_left, crystals: position.crystals_left }),
    t("ice-keys"),
  ];
}
