/** How the player whose turn it is needs to play: with switches or without, and at what pace. */
import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { stored } from "../base/storage";

export const SWITCHES = ["none", "one", "two"] as const;
export const PACES = ["usual", "slow", "slower"] as const;

function storedChoice<Word extends string>(name: string, words: readonly [Word, ...Word[]]) {
  return stored(name, words[0], (value): value is Word => words.includes(value as Word));
}

/** What a parent has set for this device. The first choice of each is the default. */
export const accessSettings = {
  scanning: storedChoice("scanning", SWITCHES),
  scanPace: storedChoice("scan-pace", PACES),
  voicePace: storedChoice("voice-pace", PACES),
  robotPace: storedChoice("robot-pace", PACES),
  tapPace: storedChoice("tap-pace", PACES),
};

/** A child's own settings, under the same names. */
type OwnAccess = Partial<Record<string, string>>;

/** Those of the child whose turn it is. */
const childsAccess = signal<OwnAccess>({});

/** Let a child's own settings hold while the component is shown. */
export function useChildsAccess(own: OwnAccess | undefined): void {
  useEffect(() => {
    childsAccess.value = own ?? {};
    return () => {
      childsAccess.value = {};
    };
  }, [own]);
}

/** The child's own choice if she has one, or else the device's. */
function chosen<Word extends string>(
  name: keyof typeof accessSettings,
  words: readonly Word[],
  own = childsAccess.value,
): Word {
  return words.find((word) => word === own[name]) ?? (accessSettings[name].value as Word);
}

/** The switches that a child with these settings has on this device, whoever's turn it is. */
export const switchesOf = (own: OwnAccess = {}) => chosen("scanning", SWITCHES, own);

export const isSwitchKey = (key: string) => key === " " || key === "Enter";

export const access = computed(() => ({
  switches: chosen("scanning", SWITCHES),
  /** How long a single switch's scan rests on a choice, once that has been spoken. */
  scanMs: { usual: 1500, slow: 3000, slower: 6000 }[chosen("scanPace", PACES)],
  /** The voice's speed, which also sets how long a caption stays when no voice reads it. */
  voiceRate: { usual: 0.95, slow: 0.8, slower: 0.65 }[chosen("voicePace", PACES)],
  /** The extra pause before each step of a robot, or of a player on another device. */
  robotMs: { usual: 0, slow: 1200, slower: 3000 }[chosen("robotPace", PACES)],
  /** The extra time in which another tap, click or press of a switch still counts as the same. */
  tapMs: { usual: 0, slow: 800, slower: 2000 }[chosen("tapPace", PACES)],
}));
