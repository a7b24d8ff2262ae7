import type { GameEntry } from "../api";
import { Icon } from "../art/Icon";
import type { Cover } from "../game";
import { t } from "../languages/messages";
import { Choices } from "../ui/Choices";
import { Switch } from "../ui/Switch";
import { say } from "../voice/speech";
import { chooseWay, chosenWay, FILE_RULES, rulesOnOffer } from "./choice";
import { switchesOn } from "./plan";

/** The message that names a preset, or the family's own rules. Its `.help` explains them. */
export const wayMessage = (game: GameEntry, way: string) =>
  way in game.presets ? `${game.name}-preset-${way}` : `setup-${way}`;

const explained = (id: string) => `${t(id)}. ${t(`${id}.help`)}`;

/** The ways to play a game: its presets and variants, any house rules, and its switches. */
export function Ways({ cover, game }: { cover: Cover; game: GameEntry }) {
  const chosen = chosenWay(game);
  const on = switchesOn.of(game.name) ?? [];
  const choices = Object.keys(rulesOnOffer(game)).map((way) => ({
    value: way,
    label: t(wayMessage(game, way)),
    spoken: explained(wayMessage(game, way)),
    picture:
      way in game.presets ? (
        <cover.Preset preset={way} />
      ) : (
        <Icon name={way === FILE_RULES ? "open" : "home"} />
      ),
  }));

  function flip(key: string, wanted: boolean) {
    switchesOn.set(game.name, wanted ? [...on, key] : on.filter((other) => other !== key));
    if (wanted) say(explained(`${game.name}-switch-${key}`));
  }

  return (
    <div class="page-middle">
      <Choices
        label={t("setup-how")}
        class={choices.length > 4 ? "ways ways-many" : "ways"}
        choices={choices}
        chosen={chosen}
        onChoose={(way) => chooseWay(game, way)}
      />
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
