import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../languages/messages";
import { go } from "../routes";
import { hush, say } from "../voice/speech";
import { Button } from "./Button";
import { MuteButton } from "./MuteButton";
import "./page.css";

/** Say a text when it appears or changes, and stop when it goes. */
export function useSpoken(text: string): void {
  useEffect(() => {
    if (text) say(text);
    return hush;
  }, [text]);
}

/** The screen's heading: a speech bubble that is said, and said again at a tap. */
export function Question({ text }: { text: string }) {
  useSpoken(text);
  return (
    <div class="question paper">
      <h1 tabIndex={-1}>
        {text}
      </h1>
      <Button icon="repeat" label={t("ui-repeat")} tone="ice" onClick={() => say(text)} />
    </div>
  );
}

interface Props {
  question: string;
  /** The route that the back button leads to. Home, unless given. */
  back?: string[];
  class?: string;
  children: ComponentChildren;
}

/** A screen that asks one question. */
export function Page({ question, back = [], class: extra = "", children }: Props) {
  return (
    <main class={`page ${extra}`}>
      <div class="page-top">
        <Button
          icon={back.length ? "back" : "home"}
          label={t(back.length ? "ui-back" : "ui-home")}
          onClick={() => go(...back)}
        />
        <Question text={question} />
        <MuteButton />
      </div>
      {children}
    </main>
  );
}
