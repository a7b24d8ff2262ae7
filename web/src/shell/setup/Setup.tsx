import type { Catalogue, GameEntry } from "../api";
import type { Cover } from "../game";
import { t } from "../languages/messages";
import { go } from "../routes";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { players } from "./plan";
import { FIRST_BOT } from "./SeatEditor";
import { Seats } from "./Seats";
import { Ways } from "./Ways";
import { WhoStarts } from "./WhoStarts";
import "./setup.css";

interface Props {
  cover: Cover;
  game: GameEntry;
  catalogue: Catalogue;
  step: string | undefined;
}

/** Three questions, each with last time's answer ready: who plays, by which rules, who starts. */
export function Setup({ cover, game, catalogue, step }: Props) {
  const here = ["setup", game.name];
  // A bot that `--bot` named last time may be gone.
  const seats = players.value.map((seat) =>
    seat.bot && !catalogue.bots.includes(seat.bot) ? { ...seat, bot: FIRST_BOT } : seat,
  );
  const onward = (next: string) => (
    <div class="buttons">
      <Button
        icon="next"
        label={t("setup-next")}
        tone="meadow"
        big
        captioned
        onClick={() => go(...here, next)}
      />
    </div>
  );

  if (step === "start") return <WhoStarts cover={cover} game={game} seats={seats} />;
  if (step === "rules") {
    return (
      <Page question={t("setup-how")} back={here}>
        <Ways cover={cover} game={game} />
        {onward("start")}
      </Page>
    );
  }
  return (
    <Page question={t("setup-who")}>
      <div class="page-middle">
        <Seats
          seats={seats}
          catalogue={catalogue}
          onChange={(changed) => {
            players.value = changed;
          }}
        />
      </div>
      {onward("rules")}
    </Page>
  );
}
