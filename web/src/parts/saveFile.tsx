/** Handing a file to the parent: as a download, or in Apple's app through the share sheet. */
import { signal } from "@preact/signals";
import { isApp, isApple } from "../base/browser";
import { t } from "../base/messages";
import { Button } from "../kit/ui/Button";
import { Dialog } from "../kit/ui/Dialog";

/** The browser needs the address until the download has begun, and does not say when that is. */
const DOWNLOAD_BEGINS_MS = 60_000;

/** A day for a file's name, in local time. Swedish dates are ISO dates. */
export const isoDay = (date: Date) => date.toLocaleDateString("sv");

export const shelfName = () => `splashbox-games-${isoDay(new Date())}.json`;

function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_BEGINS_MS);
}

/** False if the sheet did not open. Closing it without saving is the parent's own choice. */
const share = (file: File) =>
  navigator.share({ files: [file] }).then(
    () => true,
    (error) => error.name === "AbortError",
  );

/** A file that took so long to make that the share sheet needs another tap. */
const waiting = signal<File | null>(null);

/** A download in Apple's app saves nothing, or opens a preview with no way back. */
export async function saveFile(name: string, text: string): Promise<void> {
  const file = new File([text], name, { type: "application/octet-stream" });
  if (!(isApple() && isApp() && navigator.canShare?.({ files: [file] }))) download(file);
  else if (!(await share(file))) waiting.value = file;
}

export function FileToShare() {
  const file = waiting.value;
  if (!file) return null;
  const close = () => {
    waiting.value = null;
  };
  return (
    <Dialog title={t("file-ready")} onClose={close}>
      <p>{file.name}</p>
      <div class="buttons">
        <Button
          icon="share"
          label={t("file-share")}
          tone="meadow"
          captioned
          onClick={async () => (await share(file)) && close()}
        />
      </div>
    </Dialog>
  );
}
