import { useEffect, useState } from "preact/hooks";
import { type Catalogue, errorText, type ListedRoom, listRooms } from "../api";
import { t } from "../languages/messages";
import { lazy } from "../lazy";
import { go } from "../routes";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { MuteButton } from "../ui/MuteButton";
import { useSpoken } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { Boxes } from "./Boxes";
import { Languages } from "./Languages";
import { Logo } from "./Logo";
import { Shelf } from "./Shelf";
import "./home.css";

const AddDevice = lazy(async () => (await import("../lobby/AddDevice")).AddDevice);

/** The saved games, asked for again on waking: another of the household's devices may have played. */
function useRooms() {
  const [listing, setListing] = useState<{ rooms: ListedRoom[]; error?: unknown }>({ rooms: [] });
  useEffect(() => {
    function look() {
      if (document.hidden) return;
      listRooms().then(
        (rooms) => setListing({ rooms }),
        (error) => setListing(({ rooms }) => ({ rooms, error })),
      );
    }
    look();
    // The address changes under this screen when it is handed a household's key.
    const signs = ["visibilitychange", "online", "hashchange"];
    for (const sign of signs) addEventListener(sign, look);
    return () => {
      for (const sign of signs) removeEventListener(sign, look);
    };
  }, []);
  return listing;
}

/** The first screen: the boxes, and under them the games to carry on with. */
export function Home({ catalogue }: { catalogue: Catalogue }) {
  const { rooms, error } = useRooms();
  const [dialog, open] = useState<"language" | "device">();
  const close = () => open(undefined);
  useSpoken(t("home-question"));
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
      <Boxes rooms={rooms} />
      {error ? <Problem>{errorText(error)}</Problem> : <Shelf rooms={rooms} />}
      {dialog === "language" && (
        <Dialog title={t("home-language")} onClose={close}>
          <Languages />
        </Dialog>
      )}
      {dialog === "device" && <AddDevice onClose={close} />}
    </main>
  );
}
