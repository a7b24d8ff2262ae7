/** The rules, to read in the page. At a table only those in force are told. */

import type { ComponentChildren } from "preact";
import { RulesSheet } from "../../kit";
import * as pictures from "./art/pictures";
import { Help, PRESETS, SteadyHands } from "./art/setup";
import { Flower } from "./art/signs";
import { Picture } from "./art/svg";
import type { Rules } from "./types";

type Section = readonly [
  topic: string,
  picture: ComponentChildren,
  inForce?: (rules: Rules) => boolean,
];

const VARIANTS = ["travel", "no-drops", "dragonfly"] as const;

const hasDrops = ({ variant }: Rules) => variant !== "no-drops";
const isContest = (rules: Rules) => hasDrops(rules) && !rules.together;

const SECTIONS: Section[] = [
  ["aim", pictures.tipping(11)],
  ["turn", pictures.putting("frog", "red")],
  [
    "smiley",
    <Picture key="smiley">
      <Flower colour="smiley" />
    </Picture>,
  ],
  ["splash", pictures.splashing("drop"), hasDrops],
  ["rescue", pictures.rescuing("bee")],
  ["clearing", pictures.lifting("butterfly"), isContest],
  ["end", pictures.dry(), isContest],
  ...VARIANTS.map((name): Section => [name, PRESETS[name](), ({ variant }) => variant === name]),
  ["together", pictures.together(), ({ together }) => together],
  ["umbrellas", <Help key="umbrellas" />, ({ umbrellas }) => umbrellas.some(Boolean)],
  ["rounds", pictures.sunset()],
  ["finish", PRESETS.quick(), (rules) => rules.finish_round && !rules.together],
  ["hands", <SteadyHands key="hands" />],
];

export function RulesPage({ rules }: { rules?: Rules }) {
  const sections = SECTIONS.filter(([, , inForce]) => !rules || !inForce || inForce(rules)).map(
    ([topic, picture]) => ({ topic, picture }),
  );
  // Away from a table no number is known, and the messages then speak of the house rules.
  const variables = {
    drops: rules?.drops_to_end ?? 0,
    rounds: rules?.rounds ?? 0,
    direction: rules?.direction ?? "clockwise",
  };
  return <RulesSheet game="pond" sections={sections} variables={variables} />;
}
