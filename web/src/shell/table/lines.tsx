import { Icon, type IconName } from "../art/Icon";
import type { Line } from "../game";

/** A line whose picture is one of the icons. */
export function iconLine(id: string, icon: IconName, variables?: Line["variables"]): Line {
  return { id, variables, picture: <Icon name={icon} /> };
}
