import type { ComponentChildren } from "preact";
import { hasMessage, t } from "../base/messages";
import { useAttempt } from "../client/attempt";
import type { IconName } from "../kit/art/Icon";
import { Button } from "../kit/ui/Button";
import { Dialog } from "../kit/ui/Dialog";
import { ErrorMessage } from "../kit/ui/ErrorMessage";

export interface Question {
  /** The message that asks. Its `.yes` and any `.no` are the buttons' captions. */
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
  const { attempt, errorMessage } = useAttempt();
  const agree = () =>
    attempt(async () => {
      await onYes();
      onClose();
    });
  const no = hasMessage(`${id}.no`) ? `${id}.no` : "parent-cancel";
  return (
    <Dialog title={t(id)} onClose={onClose}>
      {children}
      <ErrorMessage>{errorMessage}</ErrorMessage>
      <div class="buttons">
        <Button icon="back" label={t(no)} captioned onClick={onClose} />
        <Button icon={icon} tone="coral" label={t(`${id}.yes`)} captioned onClick={agree} />
      </div>
    </Dialog>
  );
}
