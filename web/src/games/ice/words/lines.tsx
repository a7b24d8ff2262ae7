/** Lines for the caption: a message with one of the game's things as its picture. */

import type { Line } from "../../../kit";
import { CrossedOut, Picture } from "../art/Thing";
import type { ThingName } from "../art/things";

export const pictured = (name: ThingName, line: Line): Line => ({
  ...line,
  picture: <Picture name={name} />,
});

export const crossedOut = (name: ThingName, line: Line): Line => ({
  ...line,
  picture: <CrossedOut name={name} />,
});
