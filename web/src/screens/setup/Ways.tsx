import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { redirect } from "../../base/routes";
import type { GameEntry } from "../../client/api";
import { Icon } from "../../kit/art/Icon";
import type { Cover } from "../../kit/game";
import { Button } from "../../kit/ui/Button";
import { Choices } from "../../kit/ui/Choices";
import { Dialog } from "../../kit/ui/Dialog";
import { Page } from "../../kit/ui/Page";
import { say } from "../../kit/voice/speech";
import {
  chooseWay,
  chosenWay,
  rulesOnOffer,
  shownWays,
  spokenWayName,
  wayHelp,
} from "../../parts/ways";
import { WayPicture } from "./WayPicture";
import "./ways.css";

interface Props {
  cover: Cover;
  game: GameEntry;
}

function Tiles({ ways, ...props }: Props & { ways: string[] }) {
  const { game } = props;
  return (
    <Choices
      label={t("setup-how")}
      chosen={chosenWay(game)}
      onChoose={(way) => chooseWay(game, way)}
      choices={ways.map((way) => ({
        value: way,
        label: spokenWayName(game, way),
        spoken: `${spokenWayName(game, way)}. ${wayHelp(game, way)}`,
        picture: <WayPicture {...props} way={way} />,
      }))}
    />
  );
}

function MoreWays({ ways, ...props }: Props & { ways: string[] }) {
  const [opened, open] = useState<string[]>();
  const close = () => open(undefined);
  return (
    <>
      <button
        type="button"
        class="pressable"
        aria-haspopup="dialog"
        onClick={() => {
          open(ways);
          say(t("setup-more-ways"));
        }}
      >
        <span class="choice-picture more-ways">
          {ways.slice(0, 3).map((way) => (
            <WayPicture key={way} {...props} way={way} />
          ))}
          <Icon name="plus" />
        </span>
        <span class="choice-label">{t("setup-more")}</span>
      </button>
      {opened && (
        <Dialog title={t("setup-more-ways")} onClose={close}>
          <div class="ways ways-many">
            <Tiles {...props} ways={opened} />
          </div>
          <div class="buttons">
            <Button icon="tick" tone="meadow" label={t("setup-done")} onClick={close} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Choosing among a game's presets and the family's own rule sets. */
export function Ways({ cover, game }: Props) {
  const chosen = chosenWay(game);
  const shown = shownWays(game, chosen);
  const others = Object.keys(rulesOnOffer(game)).filter((way) => !shown.includes(way));
  return (
    <Page question={t("setup-how")} back={["setup", game.name]}>
      <div class="page-middle">
        <div class={shown.length > 4 ? "ways ways-many" : "ways"}>
          <Tiles cover={cover} game={game} ways={shown} />
          {others.length > 0 && <MoreWays cover={cover} game={game} ways={others} />}
        </div>
        <p class="ways-note paper" aria-live="polite">
          {wayHelp(game, chosen)}
        </p>
      </div>
      <div class="buttons">
        <Button
          icon="tick"
          label={t("setup-done")}
          tone="meadow"
          big
          captioned
          onClick={() => redirect("setup", game.name)}
        />
      </div>
    </Page>
  );
}
