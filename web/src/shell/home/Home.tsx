import { useState } from "preact/hooks";
import { type Catalogue, errorText } from "../api";
import { t } from "../languages/messages";
import { lazy } from "../lazy";
import { go } from "../routes";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { MuteButton } from "../ui/MuteButton";
import { Problem } from "../ui/Problem";
import { useSpoken } from "../voice/useSpoken";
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
