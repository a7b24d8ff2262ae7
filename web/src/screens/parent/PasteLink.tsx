import { useState } from "preact/hooks";
import { transport } from "#transport";
import { t } from "../../base/messages";
import { Button } from "../../kit/ui/Button";
import { Problem } from "../../kit/ui/Problem";
import { Row } from "./Row";

const RULES_LINK = /#\/setup\/\S.*/;
const SERVER_LINK = /#(household=|\/(join|watch|room)\/)\S*/;

/**
 * Follows a link that is pasted. An app on an iPad's home screen has a storage of its own and no
 * address bar, so this is its only way to take one.
 */
export function PasteLink() {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");

  function follow(link: string) {
    const needsServer = SERVER_LINK.exec(link);
    const [hash] = needsServer ?? RULES_LINK.exec(link.trim()) ?? [];
    if (!hash) setProblem("parent-not-a-link");
    else if (needsServer && transport.device) setProblem("parent-link-of-a-server");
    else location.hash = hash;
  }

  return (
    <Row id="parent-link">
      <div class="link">
        <input
          class="field"
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="go"
          aria-label={t("parent-paste-link")}
          placeholder={t("parent-paste-link")}
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setProblem("");
          }}
          onChange={({ currentTarget }) => currentTarget.value && follow(currentTarget.value)}
        />
        <Button icon="next" label={t("parent-open-link")} onClick={() => follow(text)} />
      </div>
      <Problem>{problem && t(problem)}</Problem>
    </Row>
  );
}
