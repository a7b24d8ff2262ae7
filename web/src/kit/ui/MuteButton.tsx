import { t } from "../../base/messages";
import { settings } from "../../base/settings";
import { Button } from "./Button";

/** The one button that silences both the voice and the sounds. */
export function MuteButton() {
  const { muted } = settings;
  return (
    <Button
      icon={muted.value ? "sound-off" : "sound-on"}
      label={t("ui-mute")}
      aria-pressed={muted.value}
      onClick={() => {
        muted.value = !muted.value;
      }}
    />
  );
}
