import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go, href } from "../../base/routes";
import { type Catalogue, errorText } from "../../client/api";
import { useLoaded } from "../../client/lazy";
import { covers } from "../../games/index";
import { Icon, type IconName } from "../../kit/art/Icon";
import type { Cover } from "../../kit/game";
import { Button } from "../../kit/ui/Button";
import { ErrorMessage } from "../../kit/ui/ErrorMessage";
import { Keypad } from "../../kit/ui/Keypad";
import { Page } from "../../kit/ui/Page";
import { FileToShare } from "../../parts/saveFile";
import { About } from "./About";
import { HouseRules } from "./HouseRules";
import { People } from "./People";
import { SavedGames } from "./SavedGames";
import { Settings } from "./Settings";
import "./parent.css";

/** From 6 to 9: too hard for a small child, and the product always has two digits. */
const factor = () => 6 + Math.floor(Math.random() * 4);
const newSum = () => ({ a: factor(), b: factor() });

/** Keeps small fingers out of the parent's pages. It is no lock. */
function Gate({ onPass }: { onPass(): void }) {
  const [sum, setSum] = useState(newSum);
  const [digits, setDigits] = useState("");
  const [missed, setMissed] = useState(false);

  function enter(answer: string) {
    if (Number(answer) === sum.a * sum.b) return onPass();
    const complete = answer.length === 2;
    setDigits(complete ? "" : answer);
    setMissed(complete || missed);
    if (complete) setSum(newSum());
  }

  const question = t("parent-gate-sum", sum);
  return (
    <Page question={t("parent-gate")} errorMessage={missed ? t("parent-gate-missed") : ""}>
      <div class="page-middle gate" data-scan="off">
        <p class="paper" aria-live="polite">
          {question}
        </p>
        <Keypad label={question} digits={digits} length={2} onChange={enter} />
      </div>
    </Page>
  );
}

/** A game's classic rules, to read. */
function HowToPlay({ cover }: { cover: Cover }) {
  const { value: Rules, error } = useLoaded(cover.rulesPage, cover);
  return (
    <>
      <h2 class="unseen">{t(`${cover.name}-title`)}</h2>
      {Rules ? <Rules /> : <ErrorMessage>{error !== undefined && errorText(error)}</ErrorMessage>}
    </>
  );
}

const SECTIONS: Record<string, IconName> = {
  games: "dice",
  people: "players",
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
    <div class="page parent" data-scan="off">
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
        {section === "people" && <People id={path[1]} catalogue={catalogue} />}
        {section === "house-rules" && cover && game && (
          <HouseRules key={game.name} cover={cover} game={game} catalogue={catalogue} />
        )}
        {section === "rules" && cover && <HowToPlay cover={cover} />}
        {section === "settings" && <Settings />}
        {section === "about" && <About />}
      </main>
      <FileToShare />
    </div>
  );
}
