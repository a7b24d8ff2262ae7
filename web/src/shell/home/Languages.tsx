import { language, languageFailed, languageName, languages, t } from "../languages/messages";
import { settings } from "../settings";
import { Choices } from "../ui/Choices";
import { Problem } from "../ui/Problem";
import { useSpoken } from "../voice/useSpoken";

/** Every language, each named in itself. */
export function Languages() {
  const problem = languageFailed.value ? t("language-failed") : "";
  useSpoken(problem);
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
      <Problem>{problem}</Problem>
    </>
  );
}
