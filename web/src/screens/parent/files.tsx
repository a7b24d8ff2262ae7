import { Icon } from "../../kit/art/Icon";
import "./files.css";

interface Props {
  label: string;
  onOpen(file: File): void;
  disabled?: boolean;
}

/**
 * A button that asks for a file, which goes to the table as it is, whatever its encoding. It sets no
 * `accept`, since tablets grey out unknown kinds.
 */
export function OpenFile({ label, onOpen, disabled }: Props) {
  return (
    <label class="button button-captioned open-file" data-disabled={disabled}>
      <Icon name="open" />
      {label}
      <input
        type="file"
        disabled={disabled}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          input.value = ""; // So that the same file, once mended, can be opened again.
          if (file) onOpen(file);
        }}
      />
    </label>
  );
}
