import { useState } from "preact/hooks";
import { t } from "../../base/messages";
import { go } from "../../base/routes";
import { type Catalogue, errorText } from "../../client/api";
import { lazy } from "../../client/lazy";
import { Button } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";
import { MuteButton } from "../../kit/ui/MuteButton";
import { Problem } from "../../kit/ui/Problem";
import { useSpoken } from "../../kit/voice/useSpoken";
import { Boxes } from "./Boxes";
import { Languages } from "./Languages";
import { Logo } from "./Logo";
import { SeatLoss } from "./SeatLoss";
import { Shelf } from "./Shelf";
import { useRooms } from "./useRooms";
import "./home.css";

const AddDevice = lazy(async () => (await import("../lobby/AddDevice")).AddDevice);

/** The first screen: the boxes, and under them the games to carry on with. */
export function Home({ catalogue }: { catalogue: Catalogue }) {
  const { rooms, error } = useRooms();
  const [dialog, open] = useState<"language" | "device">();
  const close = () => open(undefined);
  const problem = error === undefined ? "" : errorText(error);
  useSpoken(problem || t("home-question"));
  return (
    <main class="page home">
      <div class="page-top">
        <div>
          <Button icon="parent" label={t("home-parents")} onClick={() => go("parent")} />
          {catalogue.lan_url && (
            <Button icon="qr" label={t("home-add-device")} onClick={() => open("device")} />
          )}
        </div>
        <Logo />
        <div>
          <Button icon="language" label={t("home-language")} onClick={() => open("language")} />
          <MuteButton />
        </div>
      </div>
      <Boxes rooms={rooms ?? []} />
      {problem ? <Problem>{problem}</Problem> : <Shelf rooms={rooms ?? []} />}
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
