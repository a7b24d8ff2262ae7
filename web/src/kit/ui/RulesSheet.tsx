import type { ComponentChildren } from "preact";
import { t, type Variables } from "../../base/messages";
import { say } from "../voice/speech";
import { Button } from "./Button";
import "./rules.css";

interface Props {
  /** The game's name. Its credit is the message `GAME-rules-credit`. */
  game: string;
  /** Each has the message `GAME-rules-TOPIC`, with a `.text`, and a square picture. */
  sections: readonly { topic: string; picture: ComponentChildren }[];
  variables: Variables;
}

/** A game's rules to read. A tap on a section's picture reads it aloud. */
export function RulesSheet({ game, sections, variables }: Props) {
  return (
    <div class="rules-sheet">
      {sections.map(({ topic, picture }) => {
        const title = t(`${game}-rules-${topic}`);
        const text = t(`${game}-rules-${topic}.text`, variables);
        return (
          <section key={topic}>
            <Button big tone="ice" label={t("rules-read", { title })} onClick={() => say(text)}>
              {picture}
            </Button>
            <h3>{title}</h3>
            <p>{text}</p>
          </section>
        );
      })}
      <p>{t(`${game}-rules-credit`)}</p>
    </div>
  );
}
