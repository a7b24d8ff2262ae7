import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go } from "../../base/routes";
import { lazy } from "../../client/lazy";
import { ActionsPlace } from "../../kit/Actions";
import type { BoardProps, Cover, Game, Scene } from "../../kit/game";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { MuteButton } from "../../kit/ui/MuteButton";
import { fallSilent } from "../../kit/voice/narrator";
import { Announcements, Caption } from "./Caption";
import { Players } from "./Players";
import type { Presence } from "./presence";
import { Sky } from "./Sky";
import type { Stage } from "./stage";
import "./frame.css";
import "./players.css";

function RulesButton({ cover, scene }: { cover: Cover; scene: Scene }) {
  const [open, setOpen] = useState(false);
  const Rules = useMemo(() => lazy(cover.rulesPage), [cover]);
  return (
    <>
      <Button icon="rules" label={t("table-rules")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t(`${cover.name}-title`)} onClose={() => setOpen(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
          <section tabIndex={0} aria-label={t("table-rules")}>
            <Rules rules={scene.rules} />
          </section>
        </Dialog>
      )}
    </>
  );
}

function Description({ game, scene }: { game: Game; scene: Scene }) {
  return (
    <section class="unseen" aria-labelledby="description">
      <h2 id="description">{t("table-description")}</h2>
      {game.describe(scene).map((sentence, index) => (
        <p key={index}>{sentence}</p>
      ))}
    </section>
  );
}

interface Props {
  /** Attributes that show the state to tests and style sheets. */
  [data: `data-${string}`]: unknown;
  children: ComponentChildren;
  stage: Stage;
  board: Omit<BoardProps, "scene" | "animator">;
  /** Where the board may draw controls of its own. */
  actionsPlace?: Element | null;
  presence?: readonly (Presence | null)[];
  /** More buttons beside home, rules and mute. */
  tools?: ComponentChildren;
  /** Lies over the sky. */
  overSky?: ComponentChildren;
  /** Lies over the top of the board. */
  notice?: ComponentChildren;
}

/** What surrounds any board, in play and in a replay. The children are the controls. */
export function Frame(props: Props) {
  const {
    stage,
    board,
    actionsPlace = null,
    presence,
    tools,
    overSky,
    notice,
    children,
    ...rest
  } = props;
  const { cover, game } = stage;
  const scene = stage.scene.value;
  useEffect(
    () => () => {
      stage.drop();
      fallSilent();
    },
    [stage],
  );
  return (
    <main class="screen table" data-game={cover.name} {...rest}>
      <h1 class="unseen">{t(`${cover.name}-title`)}</h1>
      <div class="table-backdrop" aria-hidden="true">
        <game.Backdrop />
      </div>
      <Caption scene={scene} />
      <div class="table-board">
        <ActionsPlace.Provider value={actionsPlace}>
          <game.Board scene={scene} animator={stage.animator} {...board} />
        </ActionsPlace.Provider>
      </div>
      <div class="table-notice" role="status">
        {notice}
      </div>
      {children}
      <Players game={game} scene={scene} presence={presence} />
      <nav class="table-tools" aria-label={t("table-tools")}>
        <Button icon="home" label={t("ui-home")} onClick={() => go()} />
        <Sky scene={scene}>{overSky}</Sky>
        {game.Tool && <game.Tool />}
        {tools}
        <RulesButton cover={cover} scene={scene} />
        <MuteButton />
      </nav>
      <Description game={game} scene={scene} />
      <Announcements />
    </main>
  );
}
