import { useEffect } from "preact/hooks";
import { t } from "../../base/messages";
import { go, redirect } from "../../base/routes";
import { createRoom, errorText, getRecord, getReplay } from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { FailureScreen } from "../../client/FailureScreen";
import { personOf } from "../../client/household";
import { useLoaded } from "../../client/lazy";
import { useChildsAccess } from "../../kit/access";
import { EmptyScreen } from "../../kit/art/Scenery";
import { Dice } from "../../kit/stage/Dice";
import { Frame } from "../../kit/stage/Frame";
import { Players } from "../../kit/stage/Players";
import { Button } from "../../kit/ui/Button";
import { ErrorMessage } from "../../kit/ui/ErrorMessage";
import { loadGame } from "../../parts/loadGame";
import { openedRecord } from "../../parts/openedRecord";
import { Curve } from "./Curve";
import { Playback } from "./playback";
import "./replay.css";

const LOOK_ONLY = {
  own: false,
  active: false,
  aim: null,
  hint: null,
  lesson: null,
  scanning: false,
  aimAt() {},
  act: async () => false,
  refuse() {},
};

/** Open a new game from a record's header and its first events. A record has one event a line. */
async function playFrom(source: string | Blob, events: number): Promise<void> {
  const whole = await (source instanceof Blob ? source.text() : getRecord(source));
  const record = whole.split("\n", 1 + events).join("\n");
  go("room", (await createRoom({ record })).id);
}

function Viewer({ playback, onLeave }: { playback: Playback; onLeave?(): void }) {
  const { events, turning_points } = playback.outline;
  const scene = playback.stage.scene.value;
  const at = playback.at.value;
  const running = playback.running.value;
  const failure = playback.failure.value;
  const turning = turning_points.find((point) => point.events > at) ?? turning_points[0];
  const { attempt, errorMessage } = useAttempt();
  useEffect(() => {
    playback.tellAt(0);
    return () => playback.stop();
  }, [playback]);
  return (
    <Frame
      stage={playback.stage}
      turn={{ ...LOOK_ONLY, scene }}
      standing={<Players game={playback.stage.game} scene={scene} />}
      caption={playback.caption.value}
      notice={
        <ErrorMessage>{failure === undefined ? errorMessage : errorText(failure)}</ErrorMessage>
      }
      data-scan-waits={running ? "long" : undefined}
      onLeave={onLeave}
      data-replay={at}
    >
      <div class="playback">
        <Curve playback={playback} />
        <div class="playback-buttons" data-repeats>
          <Button
            icon="step-back"
            label={t("replay-back")}
            aria-disabled={at === 0}
            onClick={() => playback.seek(at - 1)}
          />
          <Button
            icon={running ? "pause" : "play"}
            label={t(running ? "replay-pause" : "replay-play")}
            tone="meadow"
            data-scan="first"
            onClick={() => (running ? playback.stop() : playback.run())}
          />
          <Button
            icon="step-forward"
            label={t("replay-forward")}
            aria-disabled={at === events}
            onClick={() => playback.seek(at + 1)}
          />
          {turning && (
            <Button
              icon="star"
              label={t("replay-next-turning-point")}
              onClick={() => playback.tellAt(turning.events)}
            />
          )}
          <Button
            icon="dice"
            label={t("replay-play-from-here")}
            tone="sun"
            disabled={scene.over}
            onClick={() => attempt(() => playFrom(playback.source, at))}
          />
        </div>
      </div>
      <div class="playback-dice">
        <Dice stage={playback.stage} />
      </div>
    </Frame>
  );
}

/**
 * A room's game so far or, without an id, the record that was just opened. `childId` names a child
 * who has come here with her own switches.
 */
export function Replay({ id, childId }: { id?: string; childId?: string }) {
  useChildsAccess(personOf(childId)?.access);
  const opened = openedRecord.value;
  const { value, error } = useLoaded(async () => {
    const source = id ?? (opened && new Blob([opened.record]));
    if (!source) return redirect(); // An opened record does not outlast a reload.
    const outline = await getReplay(source, 0);
    return new Playback(source, outline, await loadGame(outline.game));
  }, id ?? opened);
  if (error) return <FailureScreen error={error} />;
  const toHerGame = id && childId ? () => go("room", id) : undefined;
  return value ? <Viewer playback={value} onLeave={toHerGame} /> : <EmptyScreen />;
}
