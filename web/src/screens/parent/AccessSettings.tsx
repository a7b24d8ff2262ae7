import type { Signal } from "@preact/signals";
import { t } from "../../base/messages";
import { accessSettings, PACES, SWITCHES } from "../../kit/access";
import { Choices } from "../../kit/ui/Choices";
import { Row } from "./Row";

interface Props<Word> {
  /** The row's message. */
  id: string;
  setting: Signal<Word>;
  words: readonly Word[];
}

function WordRow<Word extends string>({ id, setting, words }: Props<Word>) {
  return (
    <Row id={id}>
      <Choices
        label={t(id)}
        choices={words.map((value) => ({ value, label: t(`access-choice.${value}`) }))}
        chosen={setting.value}
        onChoose={(word) => {
          setting.value = word;
        }}
      />
    </Row>
  );
}

/** Switches, and the pace for a child who needs time. */
export function AccessSettings() {
  const { scanning, scanPace, voicePace, robotPace, tapPace } = accessSettings;
  return (
    <>
      <WordRow id="access-switches" setting={scanning} words={SWITCHES} />
      {scanning.value === "one" && <WordRow id="access-scan" setting={scanPace} words={PACES} />}
      <WordRow id="access-voice" setting={voicePace} words={PACES} />
      <WordRow id="access-robots" setting={robotPace} words={PACES} />
      <WordRow id="access-taps" setting={tapPace} words={PACES} />
    </>
  );
}
