import { transport } from "#transport";
import { t } from "../../base/messages";
import apache from "./apache-2.0.txt?raw";

/** The licence file of each package that is built into the page. */
const FILES = import.meta.glob<string>(
  "/node_modules/{preact,three,uqr,@preact/*,@fontsource-variable/*}/LICENSE",
  { query: "?raw", import: "default", eager: true, exhaustive: true },
);

const LICENCES = [
  ...Object.entries(FILES).map(([path, text]) => [path.split("/").slice(2, -1).join("/"), text]),
  // Mozilla's packages name their licence, and bring no copy of it.
  ["@fluent/bundle, @fluent/langneg", `Copyright Mozilla\n${apache}`],
];

/** Whose games these are, what is kept, and whose code is in the page. */
export function About() {
  return (
    <div class="prose">
      <p>{t("parent-about-what")}</p>
      <h2>{t("parent-about-credit")}</h2>
      <p>{t("parent-about-designers")}</p>
      <p>{t("parent-about-independent")}</p>
      <h2>{t("parent-about-privacy")}</h2>
      <p>{t(transport.device ? "parent-about-kept-here" : "parent-about-kept")}</p>
      <p>{t("parent-about-voice")}</p>
      <h2>{t("parent-about-licences")}</h2>
      <p>{t("parent-about-built-with")}</p>
      {transport.device && (
        <a href="./licences.txt" target="_blank" rel="noopener">
          {t("parent-about-engine")}
        </a>
      )}
      <div lang="en">
        {LICENCES.map(([name, text]) => (
          <details key={name}>
            <summary>{name}</summary>
            <pre>{text}</pre>
          </details>
        ))}
      </div>
    </div>
  );
}
