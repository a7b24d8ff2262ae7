import { useEffect } from "preact/hooks";
import { errorText, getReplay } from "../api";
import { t } from "../languages/messages";
import { useLoaded } from "../lazy";
import { redirect } from "../routes";
import { Trouble } from "../Trouble";
import { Dice } from "../table/Dice";
import { Frame } from "../table/Frame";
import { unbox } from "../table/unbox";
import { Button } from "../ui/Button";
import { Curve } from "./Curve";
import { openedRecord } from "./open";
import { Projector } from "./projector";
import "./replay.css";

const LOOK_ONLY = { active: false, hint: null, lesson: null, act: async () => false };

function Viewer({ projector }: { projector: Projector }) {
  const { events, turning_points } = projector.outline;
  const at = projector.at.value;
  const running = projector.running.value;
  const failure = projector.failure.value;
  const turning = turning_points.find((point) => point.events > at) ?? turning_points[0];
  useEffect(() => {
    projector.seek(0);
    return () => projector.stop();
  }, [projector]);
  return (
    <Frame
      stage={projector.stage}
      board={LOOK_ONLY}
      notice={failure !== undefined && <p class="paper">{errorText(failure)}</p>}
      data-replay={at}
    >
      <div class="reel">
        <Curve projector={projector} />
        <div class="reel-buttons">
          <Button
            icon="step-back"
            label={t("replay-back")}
            aria-disabled={at === 0}
            onClick={() => projector.seek(at - 1)}
          />
          <Button
            icon={running ? "pause" : "play"}
            label={t(running ? "replay-pause" : "replay-play")}
            tone="meadow"
            onClick={() => (running ? projector.stop() : projector.run())}
          />
          <Button
            icon="step-forward"
            label={t("replay-forward")}
            aria-disabled={at === events}
            onClick={() => projector.seek(at + 1)}
          />
          {turning && (
            <Button
              icon="star"
              label={t("replay-next-turning-point")}
              onClick={() => projector.seek(turning.events)}
            />
          )}
        </div>
      </div>
      <div class="reel-dice">
        <Dice stage={projector.stage} />
      </div>
    </Frame>
  );
}

/** A room's game so far or, without an id, the record that was just opened. */
export function Replay({ id }: { id?: string }) {
  const source = id ?? openedRecord.value;
  const { value, error } = useLoaded(async () => {
    if (!source) return redirect(); // An opened record does not outlast a reload.
    const outline = await getReplay(source, 0);
    return new Projector(source, outline, await unbox(outline.game));
  }, source);
  if (error) return <Trouble error={error} />;
  return value ? <Viewer projector={value} /> : null;
}
