/** The pond's paints: those of the shell, and its own. */

import { MEADOW, MEADOW_DEEP, SEA } from "../../../kit";

export { BLUSH, CORAL, INK, PAPER, SUN, WHITE } from "../../../kit";

/** With steady hands, the animal is down. It is dark, so that every eye can tell it from yellow. */
export const GO = "#23984a";
export const MOUTH = "#8d2f45";

export const FROG = { skin: "#62c24f", spots: "#3c9a43", belly: "#f1f7c0" };
export const BUTTERFLY = { wing: "#ff9138", hindwing: "#b481f0", body: "#7a5aa8", face: "#ffe3c2" };
export const BEE = { fur: "#ffd23c", stripe: "#4a3b3a", wing: "#e9f8ff" };
export const DRAGONFLY = { body: "#2cc5bd", band: "#1a86a8", wing: "#dcf3ff" };

/** Round an animal that may be lifted, and round the one that is chosen. */
export const GLOW = { offered: "#fff7b8", chosen: "#ffb020" };

export const WOOD = { light: "#f0c98a", dark: "#dba062" };
export const GRASS = { light: MEADOW, dark: MEADOW_DEEP };
export const WATER = { light: "#a5e3f2", middle: "#62bfe0", dark: SEA };
