import { language, languageName, languages, t } from "../languages/messages";
import { settings } from "../settings";
import { Choices } from "../ui/Choices";

/** Every language, each named in itself. */
export function Languages() {
  return (
    <Choices
      label={t("home-language")}
      class="languages"
      chosen={language.value}
      onChoose={(code) => {
        settings.language.value = code;
      }}
      choices={languages.map((code) => ({
        value: code,
        label: languageName(code),
        lang: code,
        spoken: "",
      }))}
    />
  );
}
