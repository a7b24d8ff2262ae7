import { language, languageFailed, languageName, languages, t } from "../base/messages";
import { settings } from "../base/settings";
import { Choices } from "../kit/ui/Choices";
import { ErrorMessage } from "../kit/ui/ErrorMessage";
import { useSpoken } from "../kit/voice/useSpoken";

/** Every language, each named in itself. */
export function Languages() {
  const errorMessage = languageFailed.value ? t("language-failed") : "";
  useSpoken(errorMessage);
  return (
    <>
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
      <ErrorMessage>{errorMessage}</ErrorMessage>
    </>
  );
}
