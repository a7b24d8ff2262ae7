/** What surrounds any board, in play and in a replay: the caption, the sky and the tools. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go } from "../../base/routes";
import { Avatar } from "../art/Avatar";
import { Icon } from "../art/Icon";
import { ActionsPlace } from "../board";
import type { Line, Scene, Turn } from "../game";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useFit } from "../ui/fit";
import { MuteButton } from "../ui/MuteButton";
import { announcements, textOf } from "../voice/narrator";
import { hush, say } from "../voice/speech";
import { isLastRound } from "./lines";
import type { LoadedGame, Stage } from "./stage";
import "./frame.css";

/** Each round has a dot on the sun's path, unless there are more than this. */
const MOST_DOTS = 12;

/** A line as a picture and words, with a button to hear it again. A reminder makes it pop again. */
function Caption({ scene, line, reminders }: { scene: Scene; line: Line; reminders?: number }) {
  const text = textOf(line);
  const player = scene.players[line.seat ?? scene.turn ?? -1];
  const face = player ? <Avatar player={player} seat={player.seat} /> : <Icon name="star" />;
  return (
    <div class="caption paper" data-line={line.id} data-scan="last">
      <span class="caption-picture" key={`${line.id}${reminders}`} aria-hidden="true">
        {line.picture ?? face}
      </span>
      <p ref={useFit(text)}>{text}</p>
      <Button icon="repeat" label={t("ui-repeat")} onClick={() => say(text)} />
    </div>
  );
}

/** From 0 at sunrise to 1 in the last round. Where no last round is set, it stays noon. */
export function timeOfDay(round: number, last: number | null): number {
  if (last === null) return 0.5;
  return round >= last ? 1 : (round - 1) / (last - 1);
}

function roundText(scene: Scene): string {
  const { round, last_round: last } = scene;
  if (isLastRound(scene)) return t("table-last-round");
  return last === null ? t("table-round", { round }) : t("table-round-of", { round, last });
}

/** The sun, which crosses the sky as the rounds pass and sets in the last one. */
function Sky({ scene, children }: { scene: Scene; children?: ComponentChildren }) {
  const { round, last_round: last } = scene;
  const ahead = last !== null && last <= MOST_DOTS ? Math.max(0, last - round) : 0;
  const placeIn = (someRound: number) => {
    const time = timeOfDay(someRound, last);
    return { "--across": time, "--up": 4 * time * (1 - time) };
  };
  return (
    <div class="sky" data-evening={timeOfDay(round, last) === 1}>
      <div class="sky-view" role="img" aria-label={roundText(scene)}>
        {Array.from({ length: ahead }, (_, index) => (
          <i key={index} style={placeIn(round + index + 1)} />
        ))}
        <span class="sky-sun" style={placeIn(round)}>
          <Icon name="sun" />
        </span>
      </div>
      {children}
    </div>
  );
}

function RulesButton({ game, scene }: { game: LoadedGame; scene: Scene }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="rules" label={t("table-rules")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t(`${game.name}-title`)} onClose={() => setOpen(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
          <section tabIndex={0} aria-label={t("table-rules")}>
            <game.RulesPage rules={scene.rules} />
          </section>
        </Dialog>
      )}
    </>
  );
}

/** For screen readers: the position in sentences, and a log that reads each line as it is added. */
function Description({ game, scene }: { game: LoadedGame; scene: Scene }) {
  return (
    <>
      <section class="unseen" aria-labelledby="description">
        <h2 id="description">{t("table-description")}</h2>
        {game.describe(scene).map((sentence, index) => (
          <p key={index}>{sentence}</p>
        ))}
      </section>
      <div class="unseen" role="log" aria-live="polite" aria-label={t("table-log")}>
        {announcements.value.map(({ key, text }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
    </>
  );
}

/** Keep the screen on until the returned function is called. */
function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // It is missing over plain HTTP, refused on a low battery, and taken back from a hidden tab.
  const take = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    lock?.then((held) => held?.release());
  };
}

interface Props {
  /** Attributes that show the state to the scan, tests and style sheets. */
  [data: `data-${string}`]: unknown;
  /** The controls. */
  children: ComponentChildren;
  stage: Stage;
  turn: Turn;
  caption: Line;
  /** How often an idle player has been reminded of the caption. */
  reminders?: number;
  /** Where the board may draw controls of its own. */
  actionsPlace?: Element | null;
  /** The players and their scores, or a puzzle's goal. */
  standing?: ComponentChildren;
  /** In place of going home. */
  onLeave?(): void;
  /** More buttons beside home, rules and mute. */
  tools?: ComponentChildren;
  /** Lies over the sky. */
  overSky?: ComponentChildren;
  /** Lies over the top of the board. */
  notice?: ComponentChildren;
}

export function Frame(props: Props) {
  const { stage, turn, caption, reminders, actionsPlace = null, standing, ...more } = props;
  const { onLeave, tools, overSky, notice, children, ...attributes } = more;
  const { game } = stage;
  const { scene } = turn;
  useEffect(stayAwake, []);
  useEffect(
    () => () => {
      stage.drop();
      hush();
      announcements.value = [];
    },
    [stage],
  );
  return (
    <main class="screen table" data-game={game.name} {...attributes}>
      <h1 class="unseen">{t(`${game.name}-title`)}</h1>
      <div class="table-backdrop" aria-hidden="true">
        <game.Backdrop />
      </div>
      <Caption scene={scene} line={caption} reminders={reminders} />
      <div class="table-board" data-scan="skip">
        <ActionsPlace.Provider value={actionsPlace}>
          <game.Board {...turn} playing={stage.playing.value} />
        </ActionsPlace.Provider>
      </div>
      <div class="table-notice" role="status">
        {notice}
      </div>
      {children}
      {standing}
      <nav class="table-tools" aria-label={t("table-tools")} data-scan="last">
        {onLeave ? (
          <Button icon="back" label={t("ui-back")} onClick={onLeave} />
        ) : (
          <Button icon="home" label={t("ui-home")} data-exit onClick={() => go()} />
        )}
        {!scene.puzzle && <Sky scene={scene}>{overSky}</Sky>}
        {game.Tool && <game.Tool />}
        {tools}
        {!scene.puzzle && <RulesButton game={game} scene={scene} />}
        <MuteButton />
      </nav>
      <Description game={game} scene={scene} />
    </main>
  );
}
