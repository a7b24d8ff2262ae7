import { t } from "../../base/messages";
import type { Shapes } from "../../client/api";
import { Avatar } from "../../kit/art/Avatar";
import { Icon } from "../../kit/art/Icon";
import { playerColour } from "../../kit/art/looks";
import { inked, PAPER, SUN } from "../../kit/art/paints";
import type { Scene } from "../../kit/game";
import { isTogether } from "../../kit/stage/lines";
import type { Playback } from "./playback";

type Chance = Shapes["Chance"];

/** A seat's band: from the sum of the chances before it down to the bottom, which later ones cover. */
function band(curve: readonly Chance[], seat: number, events: number): string {
  const top = curve.map((point) => {
    const above = point.chances.slice(0, seat).reduce((sum, chance) => sum + chance, 0);
    return `${point.events},${(100 * above).toFixed(1)}`;
  });
  return `M${top.join("L")}H${events}V110H0Z`;
}

/** The colours of the bands, from the top. Together, the upper one is the chance to lose. */
function bandsOf(curve: readonly Chance[], scene: Scene) {
  if (!isTogether(scene)) {
    return { curve, colours: scene.players.map((it) => playerColour(it, it.seat).main) };
  }
  const split = ({ events, chances: [win = 0] }: Chance) => ({ events, chances: [1 - win, win] });
  return { curve: curve.map(split), colours: [PAPER, SUN] };
}

function chancesText(curve: readonly Chance[], scene: Scene, at: number): string {
  const point = curve.filter(({ events }) => events <= at).pop();
  const percent = (seat: number) => Math.round(100 * (point?.chances[seat] ?? 0));
  if (isTogether(scene)) return t("replay-chance-together", { percent: percent(0) });
  return scene.players
    .map(({ seat, name }) => t("replay-chance", { name, percent: percent(seat) }))
    .join(", ");
}

/** The scrubber, laid over each player's chance to win as a band. Stars mark the turning points. */
export function Curve({ playback }: { playback: Playback }) {
  const { curve, events, turning_points } = playback.outline;
  const scene = playback.stage.scene.value;
  const bands = bandsOf(curve, scene);
  const at = playback.at.value;
  const width = Math.max(1, events);
  const left = (count: number) => ({ left: `${(100 * count) / width}%` });
  const chances = chancesText(curve, scene, at);
  return (
    <div class="curve paper">
      <div class="curve-faces">
        {scene.players.map((player) => (
          <Avatar key={player.seat} player={player} seat={player.seat} />
        ))}
      </div>
      <div class="curve-plot">
        <svg viewBox={`0 0 ${width} 100`} preserveAspectRatio="none" aria-hidden="true">
          {bands.colours.map((colour, index) => (
            <path
              key={index}
              d={band(bands.curve, index, width)}
              fill={colour}
              vector-effect="non-scaling-stroke"
              {...inked(2)}
            />
          ))}
        </svg>
        {turning_points.map((point) => (
          <span key={point.events} class="curve-star" style={left(point.events)}>
            <Icon name="star" />
          </span>
        ))}
        <input
          type="range"
          min={0}
          max={events}
          value={at}
          aria-label={t("replay-scrubber")}
          aria-valuetext={t("replay-place", { at, events, chances })}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
        <span class="curve-needle" style={left(at)} />
      </div>
      <p class="curve-words">{t("replay-chances", { chances })}</p>
    </div>
  );
}
