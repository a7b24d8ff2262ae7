/** Switches, and the pace for a child who needs time: of this device, or her own. */
import { t } from "../../base/messages";
import { type Person, savePerson } from "../../client/household";
import { accessSettings, PACES, SWITCHES, switchesOf } from "../../kit/access";
import { Choices } from "../../kit/ui/Choices";
import { Row } from "./Row";

type Name = keyof typeof accessSettings;

/** Each setting with its message and its choices. */
const ROWS = [
  ["scanning", "access-switches", SWITCHES],
  ["scanPace", "access-scan", PACES],
  ["voicePace", "access-voice", PACES],
  ["robotPace", "access-robots", PACES],
  ["tapPace", "access-taps", PACES],
] as const;

/** With a `person` these are her own settings. Whatever she has not set follows the device. */
export function AccessSettings({ person }: { person?: Person }) {
  function choose(name: Name, word: string) {
    if (person) {
      const { [name]: _, ...others } = person.access;
      savePerson(person.id, { access: word ? { ...others, [name]: word } : others });
    } else accessSettings[name].value = word as never;
  }
  const asTheDevice = person ? [{ value: "", label: t("people-as-device") }] : [];
  const rows = ROWS.filter(([name]) => name !== "scanPace" || switchesOf(person?.access) === "one");
  return (
    <>
      {rows.map(([name, id, words]) => (
        <Row key={name} id={id}>
          <Choices<string>
            label={t(id)}
            chosen={person ? (person.access[name] ?? "") : accessSettings[name].value}
            onChoose={(word) => choose(name, word)}
            choices={[
              ...asTheDevice,
              ...words.map((value) => ({ value, label: t(`access-choice.${value}`) })),
            ]}
          />
        </Row>
      ))}
    </>
  );
}
