import { language, languageFailed, languageName, languages, t } from "../base/messages";
import { settings } from "../base/settings";
import { Choices } from "../kit/ui/Choices";
import { Problem } from "../kit/ui/Problem";
import { useSpoken } from "../kit/voice/useSpoken";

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
