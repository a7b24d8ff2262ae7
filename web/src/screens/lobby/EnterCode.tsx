import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { redirect } from "../../base/routes";
import { enterCode } from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { Keypad } from "../../kit/ui/Keypad";
import { Page } from "../../kit/ui/Page";

const CODE_LENGTH = 6;

/** Joining by the short code on the host's screen. The last digit sends it. */
export function EnterCode() {
  const [digits, setDigits] = useState("");
  const { attempt, problem } = useAttempt();

  function enter(code: string) {
    setDigits(code);
    if (code.length < CODE_LENGTH) return;
    attempt(async () => {
      const { room, invite } = await enterCode(code).finally(() => setDigits(""));
      redirect("join", room, invite);
    });
  }

  return (
    <Page question={t("lobby-enter-code")} problem={problem}>
      <div class="page-middle">
        <Keypad label={t("lobby-code")} digits={digits} length={CODE_LENGTH} onChange={enter} />
      </div>
    </Page>
  );
}
