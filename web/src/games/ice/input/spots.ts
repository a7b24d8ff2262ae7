/** The targets as switches scan them: a part of the sea, then a floe, and then a hole. */

import { type Spot, t } from "../../../kit";
import { placeOf } from "../types";
import { moveText } from "../words/description";
import { type Offer, outlineOf, type Target } from "./targets";

/** Up to so many targets, or floes, are scanned one by one. More are put into groups. */
const MOST_TARGETS = 4;
const MOST_FLOES = 6;

const PARTS = ["top", "middle", "bottom"];

/** The nearest walks first, and otherwise row by row as the screen shows them. */
const inScanOrder = (a: Target, b: Target) =>
  a.via.length - b.via.length || a.middle.y - b.middle.y || a.middle.x - b.middle.x;

/** Groups come in the order of their first items. */
function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): [Key, Item[]][] {
  const keys = [...new Set(items.map(keyOf))];
  return keys.map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

/** The advised target comes first, and on its own. */
export function spotsOf(
  { layout, floes, targets }: Offer,
  onPick: (target: Target) => void,
  advised?: Target,
): Spot[] {
  const floeOf = ({ holes }: Target) => floes.find(({ letter }) => letter === holes[0]?.floe);
  const partOf = (target: Target) =>
    PARTS[Math.floor((PARTS.length * (floeOf(target)?.middle.y ?? 0)) / layout.height)];

  const single = (target: Target): Spot => ({
    label: `${moveText(target.event, target.via.length + 1)}, ${placeOf(target.event)}`,
    outline: outlineOf(target),
    onPick: () => onPick(target),
  });

  function byFloe(some: Target[]): Spot[] {
    if (some.length <= MOST_TARGETS) return some.map(single);
    return groupBy(some, floeOf).flatMap(([floe, onIt]) => {
      const members = onIt.map(single);
      if (!floe || members.length === 1) return members;
      return { label: t("ice-floe", { floe: floe.letter }), outline: floe.outline, members };
    });
  }

  function byPart(some: Target[]): Spot[] {
    if (byFloe(some).length <= MOST_FLOES) return byFloe(some);
    return groupBy(some, partOf).map(([part = "", inIt]) => ({
      label: t("ice-part", { part }),
      members: byFloe(inIt),
    }));
  }

  const others = targets.filter((target) => target !== advised).sort(inScanOrder);
  const emptied = byPart(others.filter(({ wasted }) => wasted));
  return [
    ...(advised ? [single(advised)] : []),
    ...byPart(others.filter(({ wasted }) => !wasted)),
    ...(emptied.length ? [{ label: t("ice-emptied-holes"), members: emptied }] : []),
  ];
}
