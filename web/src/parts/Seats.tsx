/** The players of the next game as cards, and the dialog that changes one. */

import type { ButtonHTMLAttributes, ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import { transport } from "#transport";
import { hasMessage, t } from "../base/messages";
import type { Catalogue } from "../client/api";
import { Avatar, Face } from "../kit/art/Avatar";
import { Icon } from "../kit/art/Icon";
import {
  ANIMAL_NAMES,
  COLOUR_NAMES,
  COLOURS,
  lookOf,
  playerColour,
  playerName,
} from "../kit/art/looks";
import { inked } from "../kit/art/paints";
import { Button } from "../kit/ui/Button";
import { Choices } from "../kit/ui/Choices";
import { Dialog } from "../kit/ui/Dialog";
import { say } from "../kit/voice/speech";
import { useSpoken } from "../kit/voice/useSpoken";
import { FIRST_BOT, type Seat, withChange, withNewSeat } from "./lineUp";
import "./seats.css";

/** Up to this many units of help are drawn one by one. More get a numeral. */
const MOST_DRAWN = 3;

interface HelpCountProps {
  /** A picture of one unit. */
  Unit: ComponentType;
  count: number;
}

/** A player's help in pictures. */
export function HelpCount({ Unit, count }: HelpCountProps) {
  return (
    <span class="help-count" role="img" aria-label={t("setup-help-count", { count })}>
      {Array.from({ length: count > MOST_DRAWN ? 1 : count }, (_, index) => (
        <Unit key={index} />
      ))}
      {count > MOST_DRAWN && <b>{count}</b>}
    </span>
  );
}

/** A player's help between buttons for less and more. */
function HelpStepper(props: HelpCountProps & { most: number; onChange(count: number): void }) {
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

interface NameFieldProps {
  name: string;
  longest: number;
  onChange(name: string): void;
  onEnter(): void;
}

/** A player's name, which may stay empty. */
export function NameField({ name, longest, onChange, onEnter }: NameFieldProps) {
  return (
    <input
      class="field"
      dir="auto"
      aria-label={t("setup-name")}
      placeholder={t("setup-name")}
      autocomplete="off"
      spellcheck={false}
      enterkeyhint="done"
      maxLength={longest}
      value={name}
      onInput={(event) => onChange(event.currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault(); // Or the same key would press whatever gets the focus next.
        onEnter();
      }}
    />
  );
}

const KIND_ICONS = { here: "here", remote: "device", bot: "bot" } as const;
export type Kind = keyof typeof KIND_ICONS;

function kindOf({ bot, remote }: Pick<Seat, "bot" | "remote">): Kind {
  return bot ? "bot" : remote ? "remote" : "here";
}

interface PlayerCardProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  player: Seat;
  seat: number;
  help?: { Unit: ComponentType; count: number };
}

/** A player as a big button: face, name, where they play and any help. */
export function PlayerCard({ player, seat, help, children, ...rest }: PlayerCardProps) {
  const kind = kindOf(player);
  const name = playerName(player, seat);
  return (
    <button
      type="button"
      class="player-card pressable"
      style={{ "--face": playerColour(player, seat).light }}
      {...rest}
    >
      <Avatar player={player} seat={seat} />
      <bdi style={{ "--letters": name.length }}>{name}</bdi>
      <span class="unseen">{t(`colour-${lookOf(player, seat).colour}`)}</span>
      <span class="player-kind">
        <Icon name={KIND_ICONS[kind]} />
        {t(`setup-${kind}`)}
      </span>
      {help && help.count > 0 && <HelpCount {...help} />}
      {children}
    </button>
  );
}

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

interface SeatEditorProps {
  seat: Seat;
  index: number;
  catalogue: Catalogue;
  onChange(change: Partial<Seat>): void;
  onClose(): void;
  /** More controls, above the name. */
  children?: ComponentChildren;
}

/** Who sits in one seat: a person here or elsewhere, or a bot, with picture, colour and name. */
function SeatEditor({ seat, index, catalogue, onChange, onClose, children }: SeatEditorProps) {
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

interface SeatsProps {
  seats: Seat[];
  onChange(seats: Seat[]): void;
  catalogue: Catalogue;
  /** Whether the number of seats is fixed, as it is in a game that is continued. */
  fixed?: boolean;
  /** The game's help: its picture, the most that a player may get, and what each has. */
  help?: { Unit: ComponentType; most: number; counts: number[]; onChange(counts: number[]): void };
}

/** The players side by side. A tap on one changes who it is. */
export function Seats({ seats, onChange, catalogue, fixed, help }: SeatsProps) {
  const [editing, edit] = useState(-1);
  const edited = seats[editing];

  function add() {
    const more = withNewSeat(seats);
    onChange(more);
    say(playerName(more[seats.length] as Seat, seats.length));
  }

  return (
    <>
      <ul class="line-up">
        {seats.map((seat, index) => (
          <li key={index}>
            <PlayerCard
              player={seat}
              seat={index}
              help={help && { Unit: help.Unit, count: help.counts[index] ?? 0 }}
              aria-haspopup="dialog"
              onClick={() => edit(index)}
            >
              <span class="badge">
                <Icon name="pencil" />
              </span>
            </PlayerCard>
            {!fixed && seats.length > catalogue.fewest_players && (
              <Button
                icon="minus"
                tone="coral"
                label={t("setup-remove", { name: playerName(seat, index) })}
                onClick={() => onChange(seats.filter((other) => other !== seat))}
              />
            )}
          </li>
        ))}
        {!fixed && seats.length < catalogue.most_players && (
          <li>
            <button type="button" class="player-card empty-seat" onClick={add}>
              <Icon name="plus" />
              {t("setup-add")}
            </button>
          </li>
        )}
      </ul>
      {edited && (
        <SeatEditor
          seat={edited}
          index={editing}
          catalogue={catalogue}
          onChange={(change) => onChange(withChange(seats, edited, change))}
          onClose={() => edit(-1)}
        >
          {help && (
            <HelpStepper
              Unit={help.Unit}
              most={help.most}
              count={help.counts[editing] ?? 0}
              onChange={(count) =>
                help.onChange(
                  help.counts.map((other, index) => (index === editing ? count : other)),
                )
              }
            />
          )}
        </SeatEditor>
      )}
    </>
  );
}
