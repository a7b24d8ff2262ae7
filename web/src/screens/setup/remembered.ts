/** What set-up remembers from one game to the next. */

import { isBoolean, isObject, isText, isTexts, stored, storedMap } from "../../base/storage";
import type { Rules } from "../../kit/game";
import { isLineUp } from "./lineUp";

/** Empty until somebody has changed a player. */
export const players = stored("players", [], isLineUp);

/** The name of a preset, or of one of the family's own sets of rules. */
export const lastWay = storedMap("preset", isText);
export const houseRules = storedMap<Rules>("house-rules", isObject);
/** The rules of the last link that was opened. */
export const linkRules = storedMap<Rules>("link-rules", isObject);
/** The preset of the last link that named nothing else. */
export const linkPreset = storedMap("link-preset", isText);
export const switchesOn = storedMap("switches-on", isTexts);
/** Whether the game's tutorial has been offered on this device. */
export const met = storedMap("met", isBoolean);
