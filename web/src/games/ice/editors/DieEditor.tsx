import type { ComponentProps } from "preact";
import { Button, type RuleEditor, t } from "../../../kit";
import { DIE_COLOURS, DieFace, readFace } from "../art/DieFace";

type Props = ComponentProps<RuleEditor> & { die: keyof typeof DIE_COLOURS };

/** A die's faces side by side, each with its picture and its pips to choose. */
export function DieEditor({ die, rule, value, onChange }: Props) {
  const possible = rule.choices.map(readFace);
  const offered = {
    pictures: [...new Set(possible.map((face) => face.picture))],
    pips: [...new Set(possible.map((face) => face.pips))],
  };
  const replace = (place: number, ...faces: string[]) =>
    onChange(value.flatMap((face, other) => (other === place ? faces : face)));
  return (
    <div class="ice-faces" data-die={die}>
      {value.map((face, place) => {
        const { picture, pips } = readFace(face);
        const number = place + 1;
        return (
          <div key={place} class="ice-face">
            <span style={{ background: DIE_COLOURS[die] }}>
              <DieFace face={face} />
            </span>
            <select
              aria-label={t("ice-edit-picture", { number })}
              value={picture}
              onChange={(event) => replace(place, `${event.currentTarget.value} ${pips}`)}
            >
              {offered.pictures.map((one) => (
                <option key={one} value={one}>
                  {t("ice-picture", { picture: one })}
                </option>
              ))}
            </select>
            <select
              aria-label={t("ice-edit-pips", { number })}
              value={pips}
              onChange={(event) => replace(place, `${picture} ${event.currentTarget.value}`)}
            >
              {offered.pips.map((one) => (
                <option key={one}>{one}</option>
              ))}
            </select>
            <Button
              icon="bin"
              label={t("ice-edit-remove", { number })}
              onClick={() => replace(place)}
            />
          </div>
        );
      })}
      <Button
        captioned
        icon="dice"
        label={t("ice-edit-add")}
        disabled={value.length >= (rule.high ?? 0)}
        onClick={() => onChange([...value, `${offered.pictures[0]} 1`])}
      />
    </div>
  );
}
