import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import type { GameEntry } from "../../client/api";
import { Icon } from "../../kit/art/Icon";
import type { Cover } from "../../kit/game";
import { Button } from "../../kit/ui/Button";
import { Choices } from "../../kit/ui/Choices";
import { Dialog } from "../../kit/ui/Dialog";
import { Switch } from "../../kit/ui/Switch";
import { say } from "../../kit/voice/speech";
import {
  chooseWay,
  chosenWay,
  FILE_RULES,
  isPreset,
  LINK_RULES,
  rulesOnOffer,
  shownWays,
  switchesOn,
  wayMessage,
} from "../../parts/ways";
import "./ways.css";

interface Props {
  cover: Cover;
  game: GameEntry;
}

const explained = (id: string) => `${t(id)}. ${t(`${id}.help`)}`;

export function WayPicture({ cover, game, way }: Props & { way: string }) {
  if (isPreset(game, way)) return <cover.Preset preset={way} />;
  return <Icon name={way === FILE_RULES ? "open" : way === LINK_RULES ? "qr" : "home"} />;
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
        label: t(wayMessage(game, way)),
        spoken: explained(wayMessage(game, way)),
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

/** The ways to play a game: its presets and variants, the family's own rules, and its switches. */
export function Ways({ cover, game }: Props) {
  const chosen = chosenWay(game);
  const shown = shownWays(game, chosen);
  const others = Object.keys(rulesOnOffer(game)).filter((way) => !shown.includes(way));
  const on = switchesOn.of(game.name) ?? [];

  function flip(key: string, wanted: boolean) {
    switchesOn.set(game.name, wanted ? [...on, key] : on.filter((other) => other !== key));
    if (wanted) say(explained(`${game.name}-switch-${key}`));
  }

  return (
    <div class="page-middle">
      <div class={shown.length > 4 ? "ways ways-many" : "ways"}>
        <Tiles cover={cover} game={game} ways={shown} />
        {others.length > 0 && <MoreWays cover={cover} game={game} ways={others} />}
      </div>
      <div class="ways-note paper">
        <p aria-live="polite">{t(`${wayMessage(game, chosen)}.help`)}</p>
        {cover.switches?.map(({ key, Picture }) => (
          <Switch key={key} on={on.includes(key)} onChange={(wanted) => flip(key, wanted)}>
            <Picture />
            <span title={t(`${game.name}-switch-${key}.help`)}>
              {t(`${game.name}-switch-${key}`)}
            </span>
          </Switch>
        ))}
      </div>
    </div>
  );
}
