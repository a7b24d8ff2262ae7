/** The household's children and grown-ups: their names, help and pace, and merging or removing one. */

import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go, redirect } from "../../base/routes";
import { type Catalogue, errorText } from "../../client/api";
import { type Person, people, personFailure, personOf, savePerson } from "../../client/household";
import { Avatar } from "../../kit/art/Avatar";
import { lookOf, playerName } from "../../kit/art/looks";
import { Button } from "../../kit/ui/Button";
import { ErrorMessage } from "../../kit/ui/ErrorMessage";
import { Confirm } from "../../parts/Confirm";
import { FacePicker } from "../../parts/Faces";
import { NameField } from "../../parts/NameField";
import { GameSwitches, HelpStepper, LookChoices } from "../../parts/PlayerDialog";
import { AccessSettings } from "./AccessSettings";
import { Progress } from "./Progress";
import { Row, RowSwitch } from "./Row";

/** Tells two people apart who have no names, or the same one. */
const described = (person: Person) =>
  `${playerName(person, 0)} (${t(`colour-${lookOf(person, 0).colour}`)})`;

function MergeOrRemove({ person }: { person: Person }) {
  const [into, setInto] = useState<Person>();
  const [removing, setRemoving] = useState(false);
  const others = people.value.filter(({ id }) => id !== person.id);
  const name = described(person);

  function merge(other: Person) {
    savePerson(person.id, { became: other.id });
    redirect("parent", "people", other.id);
  }

  return (
    <>
      {others.length > 0 && (
        <Row id="people-merge">
          <select
            class="field"
            aria-label={t("people-merge")}
            value={into?.id ?? ""}
            onChange={({ currentTarget }) => setInto(personOf(currentTarget.value))}
          >
            <option value="" />
            {others.map((other) => (
              <option key={other.id} value={other.id}>
                {described(other)}
              </option>
            ))}
          </select>
        </Row>
      )}
      <Row id="people-remove">
        <Button
          icon="bin"
          tone="coral"
          label={t("people-remove")}
          onClick={() => setRemoving(true)}
        />
      </Row>
      {into && (
        <Confirm
          id="people-merge-sure"
          icon="players"
          onYes={() => merge(into)}
          onClose={() => setInto(undefined)}
        >
          <p>{t("people-merge-sure.help", { name, other: described(into) })}</p>
        </Confirm>
      )}
      {removing && (
        <Confirm
          id="people-remove-sure"
          icon="bin"
          onYes={() => savePerson(person.id, { removed: true })}
          onClose={() => setRemoving(false)}
        >
          <p>{t("people-remove-sure.help", { name })}</p>
        </Confirm>
      )}
    </>
  );
}

function OnePerson({ person, catalogue }: { person: Person; catalogue: Catalogue }) {
  const change = (changed: Parameters<typeof savePerson>[1]) => savePerson(person.id, changed);
  return (
    <>
      <div class="person-head">
        <Button icon="back" label={t("ui-back")} onClick={() => go("parent", "people")} />
        <Avatar player={person} seat={0} />
        <NameField
          name={person.name}
          longest={catalogue.longest_name}
          onChange={(name) => change({ name })}
        />
      </div>
      <LookChoices look={person} onChange={change} />
      <Progress person={person} />
      <Row id="people-grown-up">
        <RowSwitch
          id="people-grown-up"
          on={person.grown_up}
          onChange={(on) => change({ grown_up: on })}
        />
      </Row>
      <Row id="people-help">
        <div class="player-settings">
          {catalogue.games.map((game) => (
            <HelpStepper key={game.name} game={game} traits={person} onChange={change} />
          ))}
          {catalogue.games.map(({ name }) => (
            <GameSwitches key={name} game={name} id={person.id} />
          ))}
        </div>
      </Row>
      <AccessSettings person={person} />
      <MergeOrRemove person={person} />
    </>
  );
}

/** Everybody's face, or the page of the person with this id. */
export function People({ id, catalogue }: { id: string | undefined; catalogue: Catalogue }) {
  const person = personOf(id);
  return (
    <>
      <ErrorMessage>{personFailure.value !== null && errorText(personFailure.value)}</ErrorMessage>
      {person ? (
        <OnePerson key={person.id} person={person} catalogue={catalogue} />
      ) : (
        <>
          <p class="aside">{t("people-intro")}</p>
          <FacePicker onPick={(picked) => go("parent", "people", picked)} />
        </>
      )}
    </>
  );
}
