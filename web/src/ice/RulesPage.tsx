import type { Rules } from "../shell/game";
import { t } from "../shell/languages/messages";
import { Button } from "../shell/ui/Button";
import { say } from "../shell/voice/speech";
import { Picture } from "./art/Thing";
import type { ThingName } from "./art/things";
import "./rules.css";

/** Each section's picture, and the face of the blue die without which it is left out. */
const SECTIONS: [id: string, picture: ThingName, face?: string][] = [
  ["aim", "big"],
  ["start", "start"],
  ["turn", "any"],
  ["move", "move"],
  ["hack", "hack"],
  ["fish", "fish"],
  ["weather", "calm", ""],
  ["drop", "drop", "drop"],
  ["crystal", "crystal", "crystal"],
  ["end", "flag"],
  ["score", "tub"],
];

/** The rules, with a game's own house rules in them, or else in general terms. */
export function RulesPage({ rules }: { rules?: Rules }) {
  const blue = rules?.blue as string[] | undefined;
  const variables = {
    goal: Number(rules?.fish_to_end ?? 0),
    points: Number(rules?.big_points ?? 0),
    dice: blue?.length === 0 ? 1 : 2,
    reach: String(rules?.reach),
    diagonals: String(rules?.diagonals),
  };
  const inPlay = (face?: string) =>
    face === undefined || (blue?.some((one) => one.startsWith(face)) ?? true);
  return (
    <div class="ice-rules">
      {SECTIONS.filter(([, , face]) => inPlay(face)).map(([id, picture]) => {
        const [title, text] = [t(`ice-rules-${id}`), t(`ice-rules-${id}.text`, variables)];
        return (
          <section key={id}>
            <Button big tone="ice" label={t("ice-rules-read", { title })} onClick={() => say(text)}>
              <Picture name={picture} />
            </Button>
            <h3>{title}</h3>
            <p>{text}</p>
          </section>
        );
      })}
      <p>{t("ice-rules-credit")}</p>
    </div>
  );
}
