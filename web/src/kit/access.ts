/** How the player whose turn it is needs to play: with switches or without, and at what pace. */
import { computed, signal } from "@preact/signals";
import { stored } from "../base/storage";
import type { Player } from "./game";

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

/** What holds in a player's turn, or with null away from a game. Every player gets the device's. */
function accessOf(_player: Player | null) {
  const { scanning, scanPace, voicePace, robotPace, tapPace } = accessSettings;
  return {
    switches: scanning.value,
    /** How long a single switch's scan rests on a choice, once that has been spoken. */
    scanMs: { usual: 1500, slow: 3000, slower: 6000 }[scanPace.value],
    /** The voice's speed, which also sets how long a caption stays when no voice reads it. */
    voiceRate: { usual: 0.95, slow: 0.8, slower: 0.65 }[voicePace.value],
    /** The extra pause before each step of a robot, or of a player on another device. */
    robotMs: { usual: 0, slow: 1200, slower: 3000 }[robotPace.value],
    /** The extra time in which another tap, click or press of a switch still counts as the same. */
    tapMs: { usual: 0, slow: 800, slower: 2000 }[tapPace.value],
  };
}

/** The player whose turn it is on the screen. The table sets it. */
export const whoseTurn = signal<Player | null>(null);

export const access = computed(() => accessOf(whoseTurn.value));
