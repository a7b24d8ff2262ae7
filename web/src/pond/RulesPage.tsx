/** The rules, to read in the page. At a table only the variant in play is told. */

import type { ComponentChildren } from "preact";
import type { Rules } from "../shell/game";
import { t } from "../shell/languages/messages";
import { Preset, SteadyHands } from "./art/presets";
import { Flower, Picture } from "./art/signs";
import * as pictures from "./pictures";
import "./rules.css";

type Section = readonly [name: string, picture: ComponentChildren];

const SECTIONS: Section[] = [
  ["aim", pictures.tipping(11)],
  ["turn", pictures.putting("frog", "red")],
  [
    "smiley",
    <Picture key="smiley">
      <Flower colour="smiley" />
    </Picture>,
  ],
  ["splash", pictures.splashing(true)],
  ["rescue", pictures.rescuing("bee")],
  ["clearing", pictures.lifting("butterfly")],
  ["end", <Preset key="end" preset="short" />],
];

const VARIANTS = ["travel", "no-drops", "dragonfly"];

export function RulesPage({ rules }: { rules?: Rules }) {
  const variants = VARIANTS.filter((variant) => !rules || rules.variant === variant);
  const sections: Section[] = [
    ...SECTIONS,
    ...variants.map((name): Section => [name, <Preset key={name} preset={name} />]),
    ["hands", <SteadyHands key="hands" />],
  ];
  const variables = {
    drops: Number(rules?.drops_to_end ?? 2),
    direction: String(rules?.direction ?? "clockwise"),
  };
  return (
    <div class="pond-rules">
      {sections.map(([name, picture]) => (
        <section key={name}>
          {picture}
          <h3>{t(`pond-rules-${name}`)}</h3>
          <p>{t(`pond-rules-${name}.text`, variables)}</p>
        </section>
      ))}
      <p>{t("pond-rules-credit")}</p>
    </div>
  );
}
