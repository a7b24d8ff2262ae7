import type { GameEntry } from "../../client/api";
import { Icon } from "../../kit/art/Icon";
import type { Cover } from "../../kit/game";
import { isPreset, rulesOnOffer } from "../../parts/ways";

/** A preset's own picture, or a sketch of the sea or the disc that a family's rules give. */
export function WayPicture({ cover, game, way }: { cover: Cover; game: GameEntry; way: string }) {
  if (isPreset(game, way)) return <cover.Preset preset={way} />;
  const rules = rulesOnOffer(game)[way];
  return cover.Sketch && rules ? <cover.Sketch rules={rules} /> : <Icon name="home" />;
}
