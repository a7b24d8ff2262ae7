/** For the tests of set-up: a game's entry in the catalogue, and a table that keeps a household. */
import { beforeEach, vi } from "vitest";
import { type GameEntry, getHousehold, type Shapes, sendHouseholdEdits } from "../client/api";
import { householdSaved, people, refreshHousehold, ruleSets } from "../client/household";
import type { Rules } from "../kit/game";

/** The ice's entry in a catalogue, with only what set-up reads. */
export const gameWith = (presets: Record<string, Rules>) =>
  ({
    name: "ice",
    presets,
    default_preset: "classic",
    tutorial_leads_to: "classic",
    offered: null,
    help_rule: "head_start",
  }) as GameEntry;

/** Have the table answer with this household. */
export async function tableHolds(household: Partial<Shapes["Household"]>): Promise<void> {
  const whole = { version: 1, people: [], rule_sets: [], became: {}, ...household };
  vi.mocked(getHousehold).mockResolvedValue(whole);
  await refreshHousehold();
}

/** Each test starts with an empty household, at a table that takes every edit as the page shows it. */
export function withAgreeableTable(): void {
  beforeEach(async () => {
    await householdSaved();
    vi.mocked(sendHouseholdEdits).mockReset();
    vi.mocked(sendHouseholdEdits).mockImplementation(async () => ({
      version: 1,
      people: people.value,
      rule_sets: ruleSets.value as Shapes["RuleSet"][],
      became: {},
    }));
    await tableHolds({});
  });
}
