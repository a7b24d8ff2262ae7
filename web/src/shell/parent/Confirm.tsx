import type { ComponentChildren } from "preact";
import type { IconName } from "../art/Icon";
import { t } from "../languages/messages";
import { useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";

export interface Question {
  /** The message that asks. Its `.yes` is the button's caption. */
  id: string;
  icon: IconName;
  onYes(): unknown;
}

interface Props extends Question {
  children?: ComponentChildren;
  onClose(): void;
}

/** Asks before something is erased. If erasing fails, it stays open and says why. */
export function Confirm({ id, icon, onYes, onClose, children }: Props) {
  const { attempt, problem } = useAttempt();
  const agree = () =>
    attempt(async () => {
      await onYes();
      onClose();
    });
  return (
    <Dialog title={t(id)} onClose={onClose}>
      {children}
      <Problem>{problem}</Problem>
      <div class="buttons">
        <Button icon="back" label={t("parent-cancel")} captioned onClick={onClose} />
        <Button icon={icon} tone="coral" label={t(`${id}.yes`)} captioned onClick={agree} />
      </div>
    </Dialog>
  );
}
