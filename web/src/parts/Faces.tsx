/** The household's people as faces to tap. */

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { transport } from "#transport";
import { t } from "../base/messages";
import { editHousehold, people, refreshHousehold, savePerson } from "../client/household";
import { linkedHousehold } from "../client/householdLink";
import { randomKey } from "../client/keys";
import { lazy } from "../client/lazy";
import { Avatar } from "../kit/art/Avatar";
import { Icon } from "../kit/art/Icon";
import { playerName } from "../kit/art/looks";
import { FIRST_PLAYERS, freshLook } from "./lineUp";
import "./faces.css";

const NewFace = lazy(async () => (await import("./PlayerDialog")).NewFace);

/**
 * Give an empty household two faces to start with. The table does not bring back removed ones. A
 * server is asked first, since another device may have added people.
 */
export async function welcomeFirstPlayers(): Promise<void> {
  if (!transport.device && !people.peek().length) await refreshHousehold();
  if (people.peek().length) return;
  const first = FIRST_PLAYERS.map((look) => ({ ...look, id: randomKey(), adopt: true }));
  editHousehold({ people: first }).catch(() => {}); // It is sent again on the next visit.
}

interface TileProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  label: string;
  /** Whether she is in the game. Left out where a tap only picks her. */
  chosen?: boolean;
}

/** One face in the grid. `children` is its picture. */
export function FaceTile({ label, chosen, children, ...rest }: TileProps) {
  return (
    <li>
      <button type="button" class="face pressable" aria-pressed={chosen} {...rest}>
        {children}
        <bdi>{label}</bdi>
        {chosen && (
          <span class="badge">
            <Icon name="tick" />
          </span>
        )}
      </button>
    </li>
  );
}

interface Props {
  /** Called with a person's id, also with that of a face that has just been made. */
  onPick(id: string): void;
  isChosen?(id: string): boolean;
  /** More tiles, after the people. */
  children?: ComponentChildren;
  /** How many those are. */
  more?: number;
}

/** A face for each person, and a tile that makes a new one. The more faces, the smaller they are. */
export function FacePicker({ onPick, isChosen, children, more = 0 }: Props) {
  const [adding, setAdding] = useState(false);
  useEffect(() => {
    welcomeFirstPlayers().catch(() => {}); // The screen says so if the table cannot be reached.
  }, [linkedHousehold.value]);

  function add(look: { picture: string | null; colour: string | null }) {
    const id = randomKey();
    savePerson(id, look);
    setAdding(false);
    onPick(id);
  }

  const childrenFirst = [...people.value].sort((a, b) => Number(a.grown_up) - Number(b.grown_up));
  const count = people.value.length + 1 + more;
  return (
    <>
      <ul class="faces" data-size={count <= 9 ? "large" : count <= 16 ? "medium" : "small"}>
        {childrenFirst.map((person) => (
          <FaceTile
            key={person.id}
            label={playerName(person, 0)}
            chosen={isChosen?.(person.id)}
            onClick={() => onPick(person.id)}
          >
            <Avatar player={person} seat={0} />
          </FaceTile>
        ))}
        <FaceTile label={t("setup-new-face")} data-adds onClick={() => setAdding(true)}>
          <Icon name="plus" />
        </FaceTile>
        {children}
      </ul>
      {adding && (
        <NewFace first={freshLook(people.value)} onDone={add} onClose={() => setAdding(false)} />
      )}
    </>
  );
}
