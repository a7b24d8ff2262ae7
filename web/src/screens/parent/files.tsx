/** Files in and out. One that comes in goes to the table as it is, whatever its encoding. */
import { Icon } from "../../kit/art/Icon";
import "./files.css";

/** The browser needs the address until the download has begun, and does not say when that is. */
const DOWNLOAD_BEGINS_MS = 60_000;

/** A day for a file's name, in local time. Swedish dates are ISO dates. */
export const isoDay = (date: Date) => date.toLocaleDateString("sv");

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_BEGINS_MS);
}

/** A button that asks for a file. It sets no `accept`, since tablets grey out unknown kinds. */
export function OpenFile({ label, onOpen }: { label: string; onOpen(file: File): void }) {
  return (
    <label class="button button-captioned open-file">
      <Icon name="open" />
      {label}
      <input
        type="file"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          input.value = ""; // So that the same file, once mended, can be opened again.
          if (file) onOpen(file);
        }}
      />
    </label>
  );
}
