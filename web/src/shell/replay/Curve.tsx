import type { Shapes } from "../api";
import { Avatar } from "../art/Avatar";
import { Icon } from "../art/Icon";
import { playerColour } from "../art/looks";
import { inked } from "../art/paints";
import type { Player } from "../game";
import { t } from "../languages/messages";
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

function chancesText(curve: readonly Chance[], players: readonly Player[], at: number): string {
  const point = curve.filter(({ events }) => events <= at).pop();
  const percent = (seat: number) => Math.round(100 * (point?.chances[seat] ?? 0));
  return players
    .map(({ seat, name }) => t("replay-chance", { name, percent: percent(seat) }))
    .join(", ");
}

/** The scrubber, laid over each player's chance to win as a band. Stars mark the turning points. */
export function Curve({ playback }: { playback: Playback }) {
  const { curve, events, turning_points } = playback.outline;
  const { players } = playback.stage.scene.value;
  const at = playback.at.value;
  const width = Math.max(1, events);
  const left = (count: number) => ({ left: `${(100 * count) / width}%` });
  const chances = chancesText(curve, players, at);
  return (
    <div class="curve paper">
      <div class="curve-faces">
        {players.map((player) => (
          <Avatar key={player.seat} player={player} seat={player.seat} />
        ))}
      </div>
      <div class="curve-plot">
        <svg viewBox={`0 0 ${width} 100`} preserveAspectRatio="none" aria-hidden="true">
          {players.map((player) => (
            <path
              key={player.seat}
              d={band(curve, player.seat, width)}
              fill={playerColour(player, player.seat).main}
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
