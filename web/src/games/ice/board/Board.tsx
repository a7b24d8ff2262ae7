import { useMemo, useRef } from "preact/hooks";
import { Pointer, useSize } from "../../../kit";
import { CloseUp } from "../animation/CloseUp";
import { Figures } from "../animation/Figures";
import { Puffs } from "../animation/Puffs";
import { useAnimation } from "../animation/useAnimation";
import { useControls } from "../input/controls";
import { Tools } from "../input/Tools";
import { targetsOf } from "../input/targets";
import { useTaps } from "../input/useTaps";
import { type IceBoardProps, placeOf } from "../types";
import { CloudShadow } from "./CloudShadow";
import { Footprints } from "./Footprints";
import { useFollowing } from "./following";
import { Holes } from "./Holes";
import { layOut, UNIT } from "./layout";
import { useMagnifier } from "./Magnifier";
import { cutFloes } from "./outlines";
import { MARGIN, Sea } from "./Sea";
import { Targets } from "./Targets";
import "./board.css";

export function Board(props: IceBoardProps) {
  const { scene, active } = props;
  const { position, rules } = scene;
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const layout = useMemo(
    () => layOut(rules.board, size.width / size.height),
    [rules.board.join(), size],
  );
  const floes = useMemo(() => cutFloes(layout), [layout]);
  const { hacked, frozen, thawed, emptied } = position;
  const sea = useMemo(
    () => <Sea layout={layout} floes={floes} position={position} />,
    [layout, hacked, frozen, thawed, emptied],
  );
  const [wide, high] = [layout.width + 2 * MARGIN, layout.height + 2 * MARGIN];
  const { magnified, scale } = useMagnifier(Math.min(size.width / wide, size.height / high));
  const viewBox = `${-MARGIN} ${-MARGIN} ${wide} ${high}`;

  const { animation, arrived } = useAnimation(props);
  const { mode, playing, pointed, choose } = useControls(props);
  const targets = useMemo(
    () => (active ? targetsOf(scene, mode, layout, floes) : []),
    [active, position, mode, layout],
  );
  const { surface, tap, aim, route } = useTaps(props, { scene, mode, layout, targets }, scale);

  const place = pointed?.at === "board" && placeOf(pointed.event);
  const advised = targets.find(({ event }) => placeOf(event) === place);
  const figure = layout.holes.get(position.figures[scene.turn ?? -1] ?? "");
  const lens = useFollowing(advised?.middle ?? figure, scale);
  const pixels = (units: number) => `${units * scale}px`;

  return (
    <div class="ice-board" ref={frame} data-mode={playing ? mode : undefined}>
      <div class="ice-lens" data-magnified={magnified} ref={lens}>
        <div
          class="ice-sea"
          style={{
            width: pixels(wide),
            height: pixels(high),
            padding: pixels(MARGIN),
            "--hole": pixels(UNIT),
          }}
          {...surface}
        >
          <svg viewBox={viewBox} aria-hidden="true">
            {sea}
          </svg>
          <svg class="ice-moving" viewBox={viewBox} aria-hidden="true">
            {playing && mode === "weather" && (
              <CloudShadow
                layout={layout}
                targets={targets}
                snow={position.weather === "crystal"}
              />
            )}
            {active && (
              <Targets
                key={mode}
                targets={targets}
                advised={advised}
                position={position}
                figure={figure}
              />
            )}
            {route.length > 1 && <Footprints route={route} />}
            <Figures layout={layout} floes={floes} scene={scene} animation={animation} />
            <Puffs layout={layout} position={position} arrived={arrived} />
          </svg>
          <Holes
            layout={layout}
            scene={scene}
            targets={targets}
            home={advised?.holes[0] ?? figure}
            onTap={tap}
            onAim={aim}
          />
          {advised && (
            <Pointer
              key={place}
              x={pixels(advised.middle.x + MARGIN)}
              y={pixels(advised.middle.y + MARGIN)}
            />
          )}
        </div>
      </div>
      {playing && (
        <Tools scene={scene} mode={mode} pointed={pointed} onChoose={active ? choose : undefined} />
      )}
      <CloseUp animation={animation} />
    </div>
  );
}
