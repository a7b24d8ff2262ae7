import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../base/messages";
import { go } from "../../base/routes";
import { say } from "../voice/speech";
import { useSpoken } from "../voice/useSpoken";
import { Button } from "./Button";
import { ErrorMessage } from "./ErrorMessage";
import { MuteButton } from "./MuteButton";
import "./page.css";

/** The screen's heading, said aloud. It takes the focus, so that screen readers begin with it. */
function Question({ text }: { text: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useSpoken(text);
  return (
    <div class="question paper">
      <h1 tabIndex={-1} ref={heading}>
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
  /** Why the last answer did not work. It is shown and said. */
  errorMessage?: string;
  children: ComponentChildren;
}

/** A screen that asks one question. */
export function Page({ question, back = [], errorMessage = "", children }: Props) {
  useSpoken(errorMessage);
  return (
    <main class="page">
      <div class="page-top">
        <Button
          icon={back.length ? "back" : "home"}
          label={t(back.length ? "ui-back" : "ui-home")}
          data-exit
          onClick={() => go(...back)}
        />
        <Question text={question} />
        <MuteButton />
      </div>
      <ErrorMessage>{errorMessage}</ErrorMessage>
      {children}
    </main>
  );
}
