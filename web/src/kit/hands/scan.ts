/** Stepping through groups and their members with a switch. It knows nothing of the page. */

/** A choice, or a group of them. `item` stays the same for as long as the stop is on offer. */
export interface Stop<Item> {
  item: Item;
  members?: readonly Stop<Item>[];
  /** Whether it is the way out of the group `item`, which follows that group's members. */
  back?: boolean;
}

type Stops<Item> = readonly Stop<Item>[];

/** Each method is given the stops on offer now. If the scan's own has gone, it starts again. */
export class Scan<Item> {
  /** The groups that were entered, and then the stop. When empty, the scan is on the first stop. */
  private path: Item[] = [];

  restart(): void {
    this.path = [];
  }

  current(stops: Stops<Item>): Stop<Item> | undefined {
    const { level, index } = this.locate(stops);
    return level[index];
  }

  step(stops: Stops<Item>): void {
    const { level, index } = this.locate(stops);
    const next = level[(index + 1) % level.length];
    if (next) this.path = [...this.path.slice(0, -1), next.item];
  }

  /** Enter a group, leave one, or give the choice that was picked. */
  pick(stops: Stops<Item>): Item | undefined {
    const stop = this.current(stops);
    const entered = this.path.slice(0, -1);
    if (stop?.back) this.path = entered;
    else if (stop?.members?.[0]) this.path = [...entered, stop.item, stop.members[0].item];
    else return stop?.item;
  }

  private locate(stops: Stops<Item>): { level: Stops<Item>; index: number } {
    let level = stops;
    for (const [depth, item] of this.path.entries()) {
      const index = level.findIndex((stop) => stop.item === item);
      if (index >= 0 && depth === this.path.length - 1) return { level, index };
      const members = level[index]?.members;
      if (!members) break;
      level = [...members, { item, members, back: true }];
    }
    this.restart();
    return { level: stops, index: 0 };
  }
}
