/** The snapshots on the way from one to another. */

import type { DrawnAnimal } from "../scene/animal";
import type { Snapshot } from "../scene/snapshot";
import { mix, poseBetween, raised, rotationBetween } from "../space";

export const smooth = (share: number) => share * share * (3 - 2 * share);

export function animalBetween(from: DrawnAnimal, to: DrawnAnimal, share: number): DrawnAnimal {
  const [size, bubble] = [mix(from.size, to.size, share), mix(from.bubble, to.bubble, share)];
  return { ...to, ...poseBetween(from, to, share), size, bubble };
}

/** Part of the way between two snapshots. An animal that only one has comes from the sky, or goes. */
export function between(from: Snapshot, to: Snapshot, share: number): Snapshot {
  const away = (animal: DrawnAnimal): DrawnAnimal => ({
    ...animal,
    at: raised(animal.at, 70),
    size: 0,
  });
  const match = (snapshot: Snapshot, { name }: DrawnAnimal) =>
    snapshot.animals.find((f) => f.name === name);
  const leaving = from.animals.filter((animal) => !match(to, animal));
  return {
    ...to,
    disc: rotationBetween(from.disc, to.disc, share),
    animals: [
      ...to.animals.map((animal) =>
        animalBetween(match(from, animal) ?? away(animal), animal, share),
      ),
      ...leaving.map((animal) => animalBetween(animal, away(animal), share)),
    ],
  };
}
