import type { ComponentType } from "preact";
import { t } from "../../base/messages";
import { Button } from "../../kit/ui/Button";
import { say } from "../../kit/voice/speech";
import "./help.css";

/** More than this are not drawn one by one, and get a numeral. */
const MOST_DRAWN = 3;

interface Props {
  /** A picture of one unit. */
  Unit: ComponentType;
  count: number;
}

/** A player's help in pictures. */
export function HelpCount({ Unit, count }: Props) {
  return (
    <span class="help-count" role="img" aria-label={t("setup-help-count", { count })}>
      {Array.from({ length: count > MOST_DRAWN ? 1 : count }, (_, index) => (
        <Unit key={index} />
      ))}
      {count > MOST_DRAWN && <b>{count}</b>}
    </span>
  );
}

/** The same between buttons for less and more. */
export function HelpStepper(props: Props & { most: number; onChange(count: number): void }) {
  const { Unit, count, most, onChange } = props;
  function step(by: number) {
    const next = Math.min(most, Math.max(0, count + by));
    onChange(next);
    say(t("setup-help-count", { count: next }));
  }
  return (
    <fieldset class="help-stepper" aria-label={t("setup-help")} data-repeats>
      <p class="aside">{t("setup-help")}</p>
      <Button
        icon="minus"
        label={t("setup-less-help")}
        aria-disabled={count === 0}
        onClick={() => step(-1)}
      />
      <output data-none={count === 0}>
        {count ? <HelpCount Unit={Unit} count={count} /> : <Unit />}
      </output>
      <Button
        icon="plus"
        label={t("setup-more-help")}
        aria-disabled={count >= most}
        onClick={() => step(1)}
      />
    </fieldset>
  );
}
