import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go, href } from "../../base/routes";
import type { Catalogue } from "../../client/api";
import { covers } from "../../games/index";
import { Icon, type IconName } from "../../kit/art/Icon";
import { Button } from "../../kit/ui/Button";
import { About } from "./About";
import { Gate } from "./Gate";
import { HouseRules } from "./HouseRules";
import { HowToPlay } from "./HowToPlay";
import { SavedGames } from "./SavedGames";
import { Settings } from "./Settings";
import "./parent.css";

const SECTIONS: Record<string, IconName> = {
  games: "dice",
  "house-rules": "pencil",
  rules: "rules",
  settings: "settings",
  about: "info",
};

/** The parent's pages. The gate closes again as soon as they are left. */
export function Parent({ path, catalogue }: { path: readonly string[]; catalogue: Catalogue }) {
  const [passed, pass] = useState(false);
  if (!passed) return <Gate onPass={() => pass(true)} />;

  const section = Object.keys(SECTIONS).find((name) => name === path[0]) ?? "games";
  const cover = covers.find(({ name }) => name === path[1]) ?? covers[0];
  const game = catalogue.games.find(({ name }) => name === cover?.name);
  return (
    <div class="page parent">
      <nav aria-label={t("home-parents")}>
        <Button icon="home" label={t("ui-home")} onClick={() => go()} />
        {Object.entries(SECTIONS).map(([name, icon]) => (
          <a
            key={name}
            class="pressable"
            href={href("parent", name)}
            aria-current={name === section ? "page" : undefined}
          >
            <Icon name={icon} />
            <span>{t(`parent-${name}`)}</span>
          </a>
        ))}
      </nav>
      <main key={section} class="paper">
        <header>
          <h1 tabIndex={-1}>{t(`parent-${section}`)}</h1>
          {(section === "rules" || section === "house-rules") &&
            covers.map(({ name }) => (
              <a
                key={name}
                class="pressable"
                href={href("parent", section, name)}
                aria-current={name === cover?.name ? "page" : undefined}
              >
                {t(`${name}-title`)}
              </a>
            ))}
        </header>
        {section === "games" && <SavedGames catalogue={catalogue} />}
        {section === "house-rules" && cover && game && (
          <HouseRules key={game.name} cover={cover} game={game} catalogue={catalogue} />
        )}
        {section === "rules" && cover && <HowToPlay cover={cover} />}
        {section === "settings" && <Settings />}
        {section === "about" && <About />}
      </main>
    </div>
  );
}
