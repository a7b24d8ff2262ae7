/** The paints of the drawings. theme.css has the same ones for everything that is not drawn. */

export const INK = "#2b3547";
export const PAPER = "#fdf6e7";
export const WHITE = "#fff";
export const SEA = "#2f7fb8";
export const SKY = "#8fd0f2";
export const ICE = "#f4fbff";
export const ICE_SHADE = "#cfe6f5";
export const MEADOW = "#8cc663";
export const MEADOW_DEEP = "#4e9447";
export const SUN = "#ffc94a";
export const CORAL = "#f0705a";
export const BLUSH = "#f7a9a4";
export const WOOD = "#c98f5a";

/** The rounded ink outline, to spread on an SVG element. */
export const inked = (width = 3) =>
  ({
    stroke: INK,
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  }) as const;
