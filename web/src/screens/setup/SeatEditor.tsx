import type { ComponentChildren } from "preact";
import { transport } from "#transport";
import { hasMessage, t } from "../../base/messages";
import type { Catalogue } from "../../client/api";
import { Avatar, Face } from "../../kit/art/Avatar";
import { Icon } from "../../kit/art/Icon";
import { ANIMAL_NAMES, COLOUR_NAMES, COLOURS, lookOf, playerName } from "../../kit/art/looks";
import { inked } from "../../kit/art/paints";
import { Button } from "../../kit/ui/Button";
import { Choices } from "../../kit/ui/Choices";
import { Dialog } from "../../kit/ui/Dialog";
import { useSpoken } from "../../kit/voice/useSpoken";
import { FIRST_BOT, type Seat } from "./lineUp";
import { NameField } from "./NameField";
import { KIND_ICONS, type Kind, kindOf } from "./PlayerCard";
import "./seat-editor.css";

/** Another device can only be reached through a server. */
const KINDS: Kind[] = transport.device ? ["here", "bot"] : ["here", "remote", "bot"];

function botChoice(bot: string) {
  const name = playerName({ bot }, 0);
  const strength = hasMessage(`setup-bot-${bot}`) ? t(`setup-bot-${bot}`) : "";
  return {
    value: bot,
    label: strength || name,
    spoken: `${name}. ${strength}`,
    picture: <Face picture={lookOf({ bot }, 0).picture} />,
  };
}

function Blot({ fill }: { fill: string }) {
  return (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <path d="M24 4c3 9 15 14 15 26 0 18-30 18-30 0C9 18 20 13 24 4z" fill={fill} {...inked()} />
    </svg>
  );
}

interface Props {
  seat: Seat;
  index: number;
  catalogue: Catalogue;
  onChange(change: Partial<Seat>): void;
  onClose(): void;
  /** More controls, above the name. */
  children?: ComponentChildren;
}

/** Who sits in one seat: a person here or elsewhere, or a bot, with picture, colour and name. */
export function SeatEditor({ seat, index, catalogue, onChange, onClose, children }: Props) {
  useSpoken(t("setup-who-sits"));
  const become = (kind: Kind) =>
    onChange(
      kind === "bot"
        ? { bot: FIRST_BOT, remote: false, name: "" }
        : { bot: null, remote: kind === "remote" },
    );
  return (
    <Dialog title={t("setup-who-sits")} onClose={onClose} class="seat-editor">
      <Choices
        label={t("setup-kind")}
        class="seat-kinds"
        chosen={kindOf(seat)}
        onChoose={become}
        choices={KINDS.map((kind) => ({
          value: kind,
          label: t(`setup-${kind}`),
          picture: <Icon name={KIND_ICONS[kind]} />,
        }))}
      />
      {seat.bot ? (
        <Choices
          label={t("setup-level")}
          class="seat-pictures seat-bots"
          chosen={seat.bot}
          onChoose={(bot) => onChange({ bot })}
          choices={catalogue.bots.map(botChoice)}
        />
      ) : (
        <Choices
          label={t("setup-picture")}
          class="seat-pictures"
          wordless
          chosen={seat.picture}
          onChoose={(picture) => onChange({ picture })}
          choices={ANIMAL_NAMES.map((animal) => ({
            value: animal,
            label: t(`picture-${animal}`),
            picture: <Face picture={animal} />,
          }))}
        />
      )}
      <Choices
        label={t("setup-colour")}
        class="seat-colours"
        wordless
        chosen={seat.colour}
        onChoose={(colour) => onChange({ colour })}
        choices={COLOUR_NAMES.map((colour) => ({
          value: colour,
          label: t(`colour-${colour}`),
          picture: <Blot fill={COLOURS[colour].main} />,
        }))}
      />
      {children}
      <div class="seat-name">
        <Avatar player={seat} seat={index} />
        {seat.bot ? (
          <strong>{playerName({ bot: seat.bot }, index)}</strong>
        ) : (
          <NameField
            name={seat.name}
            longest={catalogue.longest_name}
            onChange={(name) => onChange({ name })}
            onEnter={onClose}
          />
        )}
        <Button icon="tick" tone="meadow" label={t("setup-done")} onClick={onClose} />
      </div>
    </Dialog>
  );
}
