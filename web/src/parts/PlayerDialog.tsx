/** Changing a player. A child chooses her picture and colour, and the rest is a parent's. */

import { useState } from "preact/hooks";
import { transport } from "#transport";
import { t } from "../base/messages";
import type { Catalogue, GameEntry } from "../client/api";
import { personOf, savePerson } from "../client/household";
import { coverOf } from "../games/index";
import { Avatar, Face } from "../kit/art/Avatar";
import { Icon } from "../kit/art/Icon";
import { ANIMAL_NAMES, COLOUR_NAMES, COLOURS } from "../kit/art/looks";
import { inked } from "../kit/art/paints";
import { Button } from "../kit/ui/Button";
import { Choices } from "../kit/ui/Choices";
import { Dialog } from "../kit/ui/Dialog";
import { HoldButton } from "../kit/ui/HoldButton";
import { Switch } from "../kit/ui/Switch";
import { useSpoken } from "../kit/voice/useSpoken";
import { HelpCount } from "./Help";
import { changePlace, type Place, type Traits } from "./lineUp";
import { NameField } from "./NameField";
import "./player-dialog.css";

type Look = Pick<Traits, "picture" | "colour">;

function Blot({ fill }: { fill: string }) {
  return (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <path d="M24 4c3 9 15 14 15 26 0 18-30 18-30 0C9 18 20 13 24 4z" fill={fill} {...inked()} />
    </svg>
  );
}

export function LookChoices({
  look,
  onChange,
}: {
  look: Look;
  onChange(change: Partial<Look>): void;
}) {
  return (
    <div class="look-choices">
      <Choices
        label={t("setup-picture")}
        class="look-pictures"
        wordless
        chosen={look.picture ?? ""}
        onChoose={(picture) => onChange({ picture })}
        choices={ANIMAL_NAMES.map((animal) => ({
          value: animal,
          label: t(`picture-${animal}`),
          picture: <Face picture={animal} />,
        }))}
      />
      <Choices
        label={t("setup-colour")}
        class="look-colours"
        wordless
        chosen={look.colour ?? ""}
        onChoose={(colour) => onChange({ colour })}
        choices={COLOUR_NAMES.map((colour) => ({
          value: colour,
          label: t(`colour-${colour}`),
          picture: <Blot fill={COLOURS[colour].main} />,
        }))}
      />
    </div>
  );
}

interface NewFaceProps {
  first: Look;
  onDone(look: Look): void;
  onClose(): void;
}

/** A child makes her own face. Nothing is kept unless she taps the green button. */
export function NewFace({ first, onDone, onClose }: NewFaceProps) {
  const [look, setLook] = useState(first);
  useSpoken(t("setup-your-look"));
  return (
    <Dialog title={t("setup-your-look")} onClose={onClose} class="player-dialog">
      <LookChoices look={look} onChange={(change) => setLook({ ...look, ...change })} />
      <div class="player-dialog-foot">
        <Avatar player={look} seat={0} />
        <Button icon="tick" tone="meadow" label={t("setup-done")} onClick={() => onDone(look)} />
      </div>
    </Dialog>
  );
}

interface HelpProps {
  game: GameEntry;
  traits: Traits;
  onChange(change: Partial<Traits>): void;
}

/** A player's help in one game, between buttons for less and more. */
export function HelpStepper({ game, traits, onChange }: HelpProps) {
  const Unit = coverOf(game.name)?.Help;
  if (!Unit) return null;
  const count = traits.help[game.name] ?? 0;
  const most = game.rules.find(({ key }) => key === game.help_rule)?.high ?? 0;
  const step = (by: number) =>
    onChange({ help: { ...traits.help, [game.name]: Math.min(most, Math.max(0, count + by)) } });
  const label = t("setup-help-in", { game: t(`${game.name}-title`) });
  return (
    <fieldset class="help-stepper" aria-label={label} data-repeats>
      <p>{label}</p>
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

/** A person's switches in one game, such as steady hands. */
export function GameSwitches({ game, id }: { game: string; id: string }) {
  const on = personOf(id)?.switches ?? [];
  function flip(key: string, wanted: boolean) {
    savePerson(id, { switches: wanted ? [...on, key] : on.filter((other) => other !== key) });
  }
  return (
    <>
      {coverOf(game)?.switches?.map(({ key, Picture }) => (
        <div key={key} class="game-switch">
          <Switch on={on.includes(key)} onChange={(wanted) => flip(key, wanted)}>
            <Picture />
            {t(`${game}-switch-${key}`)}
          </Switch>
          <p class="aside">{t(`${game}-switch-${key}.help`)}</p>
        </div>
      ))}
    </>
  );
}

interface Props {
  place: Place;
  game: GameEntry;
  catalogue: Catalogue;
  onClose(): void;
}

function DeviceChoice({ place }: { place: Place }) {
  return (
    <Choices
      label={t("setup-where")}
      class="device-choice"
      chosen={place.remote ? "remote" : "here"}
      onChoose={(where) => changePlace(place.id, { remote: where === "remote" })}
      choices={[
        { value: "here", label: t("setup-here"), picture: <Icon name="here" /> },
        { value: "remote", label: t("setup-remote"), picture: <Icon name="device" /> },
      ]}
    />
  );
}

/** A player of the line-up. Holding the parent's button brings her name, help and device. */
export function PlayerDialog({ place, game, catalogue, onClose }: Props) {
  const [forParent, setForParent] = useState(false);
  useSpoken(forParent ? "" : t("setup-your-look"));
  const traits = place.visitor ?? personOf(place.id);
  if (!traits) return null;
  const change = (changed: Partial<Traits>) =>
    place.visitor
      ? changePlace(place.id, { visitor: { ...place.visitor, ...changed } })
      : savePerson(place.id, changed);
  return (
    <Dialog
      title={t(forParent ? "home-parents" : "setup-your-look")}
      onClose={onClose}
      class="player-dialog"
    >
      {forParent ? (
        <div class="player-settings" data-scan="off">
          <NameField
            name={traits.name}
            longest={catalogue.longest_name}
            onChange={(name) => change({ name })}
            onEnter={onClose}
          />
          {!transport.device && <DeviceChoice place={place} />}
          <HelpStepper game={game} traits={traits} onChange={change} />
          {!place.visitor && <GameSwitches game={game.name} id={place.id} />}
        </div>
      ) : (
        <LookChoices look={traits} onChange={change} />
      )}
      <div class="player-dialog-foot">
        <Avatar player={traits} seat={0} />
        {!forParent && (
          <HoldButton icon="parent" label={t("setup-hold")} onHeld={() => setForParent(true)} />
        )}
        <Button icon="tick" tone="meadow" label={t("setup-done")} onClick={onClose} />
      </div>
    </Dialog>
  );
}
