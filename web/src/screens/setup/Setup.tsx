/** Setting up a game on one screen: who plays, who starts, and by which rules. */

import { useLayoutEffect, useState } from "preact/hooks";
import { hasMessage, laterMessages, t } from "../../base/messages";
import { go, query, redirect, route } from "../../base/routes";
import {
  type Catalogue,
  checkRules,
  createRoom,
  errorText,
  type GameEntry,
} from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { hasCode } from "../../client/errors";
import { householdSaved, people, personFailure } from "../../client/household";
import { randomKey } from "../../client/keys";
import { lazy, useLoaded } from "../../client/lazy";
import { Avatar, Face } from "../../kit/art/Avatar";
import { Icon } from "../../kit/art/Icon";
import { lookOf, playerName } from "../../kit/art/looks";
import type { Cover } from "../../kit/game";
import { Button } from "../../kit/ui/Button";
import { Page } from "../../kit/ui/Page";
import { say } from "../../kit/voice/speech";
import { FacePicker, FaceTile } from "../../parts/Faces";
import { HelpCount } from "../../parts/Help";
import {
  freshLook,
  inTurnOrder,
  letStart,
  type Place,
  places,
  robot,
  seats,
  setPlaces,
} from "../../parts/lineUp";
import { chosenRules, chosenWay, spokenWayName } from "../../parts/ways";
import { helpOf, newRoom } from "./newRoom";
import { takeRules } from "./ruleLinks";
import { WayPicture } from "./WayPicture";
import "./setup.css";

const BadRulesLink = lazy(async () => (await import("./BadRulesLink")).BadRulesLink);
const PlayerDialog = lazy(async () => (await import("../../parts/PlayerDialog")).PlayerDialog);
const Ways = lazy(async () => (await import("./Ways")).Ways);

interface Props {
  cover: Cover;
  game: GameEntry;
  catalogue: Catalogue;
}

const strengthOf = (bot: string) => (hasMessage(`setup-bot-${bot}`) ? t(`setup-bot-${bot}`) : "");

/** The household's faces, any visitors and the robots. A tap puts one in, or takes one out. */
function Everybody({ catalogue }: { catalogue: Catalogue }) {
  const isIn = (id: string) => places.value.some((place) => place.id === id);
  const visitors = seats.value.filter((seat) => seat.visitor);
  // A robot that this table no longer has is still shown, so that it can be taken out.
  const bots = [...new Set([...catalogue.bots, ...places.value.flatMap(({ bot }) => bot ?? [])])];

  function toggle(place: Place) {
    if (isIn(place.id)) return setPlaces(places.value.filter(({ id }) => id !== place.id));
    if (places.value.length >= catalogue.most_players) return say(t("setup-full"));
    setPlaces([...places.value, place]);
    const seat = seats.value.find(({ id }) => id === place.id) ?? {};
    say(`${playerName(seat, 0)}. ${place.bot ? strengthOf(place.bot) : ""}`);
  }

  function addVisitor() {
    const look = freshLook([...people.value, ...visitors]);
    toggle({ id: randomKey(), visitor: { ...look, name: "", help: {} } });
  }

  return (
    <FacePicker
      onPick={(id) => toggle({ id })}
      isChosen={isIn}
      more={visitors.length + 1 + bots.length}
    >
      {visitors.map((seat) => (
        <FaceTile key={seat.id} label={playerName(seat, 0)} chosen onClick={() => toggle(seat)}>
          <Avatar player={seat} seat={0} />
        </FaceTile>
      ))}
      <FaceTile label={t("setup-visitor")} data-adds onClick={addVisitor}>
        <Icon name="players" />
      </FaceTile>
      {bots.map((bot) => (
        <FaceTile
          key={bot}
          label={playerName({ bot }, 0)}
          title={strengthOf(bot)}
          data-bot={bot}
          chosen={isIn(robot(bot).id)}
          onClick={() => toggle(robot(bot))}
        >
          <Face picture={lookOf({ bot }, 0).picture} />
        </FaceTile>
      ))}
    </FacePicker>
  );
}

/** The chosen players. A tap lets one start, and her pencil changes her. */
function LineUp({ cover, game, catalogue }: Props) {
  const [editing, edit] = useState<string>();
  const edited = places.value.find(({ id }) => id === editing);
  const inTurn = inTurnOrder(seats.value);
  const missing = Math.max(0, catalogue.fewest_players - inTurn.length);
  return (
    <section class="line-up paper" aria-label={t("setup-line-up")}>
      <p>{t(`${game.name}-who-starts`)}</p>
      <ol>
        {seats.value.map((seat, index) => {
          const name = playerName(seat, index);
          const help = helpOf(game, seat, inTurn.indexOf(seat));
          const starts = t("setup-starts", { name });
          return (
            <li key={seat.id}>
              <button
                type="button"
                class="line-up-player"
                aria-label={starts}
                aria-pressed={seat.starts}
                onClick={() => {
                  letStart(seat.id);
                  say(starts);
                }}
              >
                <Avatar player={seat} seat={index} />
                {seat.starts && (
                  <span class="badge">
                    <cover.WhoStarts />
                  </span>
                )}
                {seat.remote && (
                  <span class="badge line-up-remote">
                    <Icon name="device" />
                  </span>
                )}
              </button>
              {help > 0 && <HelpCount Unit={cover.Help} count={help} />}
              {!seat.bot && (
                <Button
                  icon="pencil"
                  label={t("setup-change", { name })}
                  onClick={() => edit(seat.id)}
                />
              )}
            </li>
          );
        })}
        {Array.from({ length: missing }, (_, index) => (
          <li key={index} aria-hidden="true">
            <span class="line-up-player line-up-empty" />
          </li>
        ))}
      </ol>
      {edited && (
        <PlayerDialog
          place={edited}
          game={game}
          catalogue={catalogue}
          onClose={() => edit(undefined)}
        />
      )}
    </section>
  );
}

/** Why so many cannot play by the chosen rules, or "" while the table has not refused them. */
function useRulesRefusal(game: GameEntry, players: number): string {
  const asked = { game: game.name, rules: chosenRules(game), players };
  async function check() {
    try {
      await householdSaved(); // A link's rules may yet be refused, and its dialog then says why.
      await checkRules({ ...asked, rules: chosenRules(game) });
    } catch (error) {
      if (!hasCode(error, "unreadable")) return;
      const [{ refusalText }] = await Promise.all([
        import("../../parts/refusals"),
        laterMessages(),
      ]);
      return refusalText(error, game.name);
    }
  }
  return useLoaded(check, JSON.stringify(asked)).value ?? "";
}

function WhoPlays(props: Props) {
  const { cover, game, catalogue } = props;
  const { attempt, errorMessage } = useAttempt();
  const count = seats.value.length;
  const refusal = useRulesRefusal(game, Math.max(count, catalogue.fewest_players));
  const failure = personFailure.value ? errorText(personFailure.value) : "";
  const way = chosenWay(game);

  async function start() {
    if (count < catalogue.fewest_players) return say(t("setup-one-more"));
    if (refusal) return say(refusal);
    redirect("room", (await createRoom(newRoom(game))).id);
  }

  return (
    <Page question={t("setup-who")} errorMessage={refusal || errorMessage || failure}>
      <div class="setup">
        <Everybody catalogue={catalogue} />
        <LineUp {...props} />
        <div class="setup-go">
          <button
            type="button"
            class="chosen-way pressable"
            data-way={way}
            title={t("setup-how")}
            onClick={() => go("setup", game.name, "rules")}
          >
            <WayPicture cover={cover} game={game} way={way} />
            <span class="unseen">{t("setup-how")}</span>
            <bdi>{spokenWayName(game, way)}</bdi>
          </button>
          <Button
            icon="play"
            label={t("setup-play")}
            tone="meadow"
            big
            captioned
            aria-disabled={count < catalogue.fewest_players || Boolean(refusal)}
            onClick={() => attempt(start)}
          />
        </div>
      </div>
    </Page>
  );
}

/** Last time's players and rules are ready, so one tap starts. A link may bring other rules. */
export function Setup({ step, ...props }: Props & { step: string | undefined }) {
  const { cover, game } = props;
  const [badLink, setBadLink] = useState<unknown>();
  useLayoutEffect(() => {
    if (!query.value) return;
    setBadLink(undefined);
    takeRules(game, query.value).catch(setBadLink);
    redirect(...route.value);
  }, [query.value]);
  return (
    <>
      {step === "rules" ? <Ways cover={cover} game={game} /> : <WhoPlays {...props} />}
      {badLink && (
        <BadRulesLink game={game.name} error={badLink} onClose={() => setBadLink(undefined)} />
      )}
    </>
  );
}
