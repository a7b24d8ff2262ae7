import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go } from "../../base/routes";
import { met } from "../../base/settings";
import { type Catalogue, errorText, type ListedRoom } from "../../client/api";
import { useAttempt } from "../../client/attempt";
import { lazy } from "../../client/lazy";
import { awaitDownload } from "../../client/reload";
import { covers } from "../../games/index";
import { Icon } from "../../kit/art/Icon";
import { Pointer } from "../../kit/hands/Pointer";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { ErrorMessage } from "../../kit/ui/ErrorMessage";
import { MuteButton } from "../../kit/ui/MuteButton";
import { useSpoken } from "../../kit/voice/useSpoken";
import { AppButton } from "../../parts/app";
import { Lid } from "../../parts/Glance";
import { Languages } from "../../parts/Languages";
import { useRooms } from "../../parts/useRooms";
import { Logo } from "./Logo";
import { SeatLoss, Shelf } from "./Shelf";
import "./home.css";

async function learn(game: string): Promise<void> {
  const { openTutorial } = await awaitDownload(import("../../parts/tutorial"));
  const room = await openTutorial(game);
  go("room", room.id);
}

function setUp(game: string): void {
  met.set(game, true);
  go("setup", game);
}

/** The button's padding and half of its picture, so that the ring leaves the words clear. */
const ON_THE_ICON = "calc(0.65em + var(--size) * 0.33)";

function Offer({ game, onClose }: { game: string; onClose(): void }) {
  const { attempt, errorMessage } = useAttempt();
  useSpoken(errorMessage || t("home-first-time"));
  return (
    <Dialog title={t("home-first-time")} onClose={onClose} class="offer">
      <Lid game={game} />
      <ErrorMessage>{errorMessage}</ErrorMessage>
      <div class="buttons">
        <Button
          icon="learn"
          label={t("home-show-me")}
          tone="meadow"
          big
          captioned
          autofocus
          onClick={() => attempt(() => learn(game))}
        >
          <Pointer x={ON_THE_ICON} />
        </Button>
        <Button icon="dice" label={t("home-just-play")} captioned onClick={() => setUp(game)} />
      </div>
    </Dialog>
  );
}

/** A box for each game. Its tutorial is offered until somebody has finished it or turned it down. */
function Boxes({ rooms }: { rooms: readonly ListedRoom[] }) {
  const [offered, offer] = useState<string>();
  const { attempt, errorMessage } = useAttempt();
  useSpoken(errorMessage);
  const known = (game: string) =>
    met.of(game) || rooms.some((room) => room.game === game && (room.over || !room.tutorial));
  return (
    <div class="page-middle">
      <ul class="lids" aria-label={t("home-question")}>
        {covers.map(({ name }) => (
          <li key={name}>
            <button
              type="button"
              class="lid pressable"
              onClick={() => (known(name) ? setUp(name) : offer(name))}
            >
              <Lid game={name} />
              <span class="lid-title">
                <Icon name="play" />
                {t(`${name}-title`)}
              </span>
            </button>
            <Button
              class="lid-trail"
              icon="trail"
              label={t("home-trail", { game: t(`${name}-title`) })}
              onClick={() => go("trail", name)}
            />
            <Button
              icon="learn"
              label={t("home-learn", { game: t(`${name}-title`) })}
              onClick={() => attempt(() => learn(name))}
            />
          </li>
        ))}
      </ul>
      <ErrorMessage>{errorMessage}</ErrorMessage>
      {offered && <Offer game={offered} onClose={() => offer(undefined)} />}
    </div>
  );
}

const AddDevice = lazy(async () => (await import("../../parts/Devices")).AddDevice);

/** The first screen: the boxes, and under them the games to carry on with. */
export function Home({ catalogue }: { catalogue: Catalogue }) {
  const { rooms, error } = useRooms();
  const [dialog, open] = useState<"language" | "device">();
  const close = () => open(undefined);
  const errorMessage = error === undefined ? "" : errorText(error);
  useSpoken(errorMessage || t("home-question"));
  return (
    <main class="page home">
      <div class="page-top">
        <div>
          <Button icon="parent" label={t("home-parents")} onClick={() => go("parent")} />
          {catalogue.lan_url && (
            <Button icon="qr" label={t("home-add-device")} onClick={() => open("device")} />
          )}
          <AppButton hasGames={rooms?.length !== 0} />
        </div>
        <Logo />
        <div>
          <Button icon="language" label={t("home-language")} onClick={() => open("language")} />
          <MuteButton />
        </div>
      </div>
      <Boxes rooms={rooms ?? []} />
      {errorMessage ? <ErrorMessage>{errorMessage}</ErrorMessage> : <Shelf rooms={rooms ?? []} />}
      {rooms && <SeatLoss rooms={rooms} />}
      {dialog === "language" && (
        <Dialog title={t("home-language")} onClose={close}>
          <Languages />
        </Dialog>
      )}
      {dialog === "device" && <AddDevice onClose={close} />}
    </main>
  );
}
