import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../base/messages";
import { closeOnBack } from "../../base/routes";
import { Button } from "./Button";
import { useFit } from "./fit";
import "./dialog.css";

interface Props {
  title: string;
  /** Called on the close button, Escape, Back or a tap outside. Without it, none of them closes. */
  onClose?: () => void;
  children: ComponentChildren;
  class?: string;
}

/** A sheet of paper over the screen, open for as long as it is rendered. Its body may scroll. */
export function Dialog({ title, onClose, children, class: extra = "" }: Props) {
  const sheet = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const dialog = sheet.current;
    dialog?.showModal();
    return () => {
      dialog?.close();
      opener?.focus?.();
    };
  }, []);
  const closable = Boolean(onClose);
  useLayoutEffect(
    () => (closable ? closeOnBack(() => sheet.current?.close()) : undefined),
    [closable],
  );

  /** Back closes the element itself. On Android it may do so even where `closedby` forbids it. */
  function onClosedByBrowser() {
    const dialog = sheet.current;
    if (!dialog?.isConnected || dialog.open) return;
    if (onClose) onClose();
    else dialog.showModal();
  }

  return (
    <dialog
      ref={sheet}
      class={`dialog paper ${extra}`}
      aria-labelledby={heading}
      onClick={(event) => event.target === sheet.current && onClose?.()}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key !== "Escape") return;
        event.preventDefault();
        onClose?.();
      }}
      closedby={onClose ? "closerequest" : "none"}
      onClose={onClosedByBrowser}
    >
      <div class="dialog-sheet">
        <h2 id={heading} ref={useFit(title)}>
          {title}
        </h2>
        <div class="dialog-body">{children}</div>
        {onClose && <Button icon="close" label={t("ui-close")} onClick={onClose} />}
      </div>
    </dialog>
  );
}
