import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { Keypad } from "../../kit/ui/Keypad";
import { Page } from "../../kit/ui/Page";
import "./gate.css";

/** From 6 to 9: too hard for a small child, and the product always has two digits. */
const factor = () => 6 + Math.floor(Math.random() * 4);
const newSum = () => ({ a: factor(), b: factor() });

/** Keeps small fingers out of the parent's pages. It is no lock. */
export function Gate({ onPass }: { onPass(): void }) {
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
    <Page question={t("parent-gate")} problem={missed ? t("parent-gate-missed") : ""}>
      <div class="page-middle gate">
        <p class="paper" aria-live="polite">
          {question}
        </p>
        <Keypad label={question} digits={digits} length={2} onChange={enter} />
      </div>
    </Page>
  );
}
