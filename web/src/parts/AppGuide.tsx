/** Shows a parent, in pictures of their own browser, how to add the app to the home screen. */
import type { ComponentChildren } from "preact";
import { erasesUnusedSites } from "../base/browser";
import { t } from "../base/messages";
import { checkHousehold, exportShelf } from "../client/api";
import { useAttempt } from "../client/attempt";
import { households } from "../client/keys";
import { useLoaded } from "../client/lazy";
import { inked } from "../kit/art/paints";
import { Button } from "../kit/ui/Button";
import { Dialog } from "../kit/ui/Dialog";
import { ErrorMessage } from "../kit/ui/ErrorMessage";
import { saveFile, shelfName } from "./saveFile";
import { useRooms } from "./useRooms";
import "./app-guide.css";

/** The browser's own offer, its Share button above or below the page, a Mac's Dock, or a menu. */
type Way = "offer" | "share-above" | "share-below" | "dock" | "menu";

/** The browsers' own signs, each around the origin. */
const SHARE = "M-3-3h-4v12H7V-3H3M0 3v-13m-4 3 4-4 4 4";
const DOTS = "M0-7v.1M0 0v.1M0 7v.1";
const PLUS = "M-8-8H8V8H-8zM0-4v8M-4 0h8";
const DOCK = "M-9-7H9V7H-9zM-4 3h8";

function Screen({ children }: { children: ComponentChildren }) {
  return (
    <svg viewBox="0 0 160 120" aria-hidden="true">
      <g {...inked(2.5)}>
        <rect x="2" y="2" width="156" height="116" rx="12" fill="var(--sky)" />
        {children}
      </g>
    </svg>
  );
}

/** The sign to tap, in a ring. */
function Sign({ path, x, y }: { path: string; x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r="16" fill="var(--sun)" />
      <path d={path} fill="none" stroke-width={path === DOTS ? 4 : 2} />
    </g>
  );
}

function Toolbar({ way }: { way: Way }) {
  const y = way === "share-below" ? 97 : 23;
  const x = way === "share-below" ? 80 : 134;
  return (
    <Screen>
      <rect x="8" y={y - 14} width="144" height="28" rx="8" fill="var(--paper)" />
      <path d={`M24 ${y - 5}l-5 5 5 5m12-10 5 5-5 5`} fill="none" />
      {way !== "share-below" && <rect x="52" y={y - 6} width="58" height="12" rx="6" fill="none" />}
      <Sign path={way === "menu" ? DOTS : SHARE} x={x} y={y} />
    </Screen>
  );
}

function List({ way }: { way: Way }) {
  return (
    <Screen>
      <rect x="22" y="10" width="116" height="100" rx="8" fill="var(--paper)" />
      <path d="M34 26h70M34 44h52M34 96h62" stroke="var(--paper-shade)" stroke-width="6" />
      <path d="M34 70h56" stroke-width="6" />
      <Sign path={way === "dock" ? DOCK : PLUS} x={116} y={70} />
    </Screen>
  );
}

function HomeScreen() {
  return (
    <Screen>
      {[16, 120].flatMap((x) =>
        [24, 72].map((y) => (
          <rect key={x * y} x={x} y={y} width="24" height="24" rx="6" fill="var(--paper)" />
        )),
      )}
      <rect x="50" y="30" width="60" height="60" rx="14" fill="var(--sun)" />
      <image href="icon.svg" x="56" y="36" width="48" height="48" />
    </Screen>
  );
}

/** Each system has its own name for the item in the list. */
const ITEMS: Partial<Record<Way, string>> = { dock: "app-step-dock", menu: "app-step-menu-add" };

function Steps({ way }: { way: Way }) {
  const steps = [
    [<Toolbar key="toolbar" way={way} />, way === "menu" ? "app-step-menu" : "app-step-share"],
    [<List key="list" way={way} />, ITEMS[way] ?? "app-step-add"],
    [<HomeScreen key="home" />, "app-step-open"],
  ] as const;
  return (
    <ol class="app-steps">
      {steps.map(([picture, id]) => (
        <li key={id}>
          {picture}
          {t(id)}
        </li>
      ))}
    </ol>
  );
}

/** Apple's app has a storage of its own, so the games and stars that are here travel in a file. */
function TakeGamesAlong() {
  const { rooms } = useRooms();
  const { value: held } = useLoaded(() => checkHousehold(households()[0]));
  const { attempt, errorMessage } = useAttempt();
  if (!held?.contents && !rooms?.some((room) => !room.tutorial)) return null;
  return (
    <>
      <p>{t("app-take-games")}</p>
      <div class="buttons">
        <Button
          icon="download"
          label={t("parent-save-shelf")}
          captioned
          onClick={() => attempt(async () => saveFile(shelfName(), await exportShelf()))}
        />
      </div>
      <ErrorMessage>{errorMessage}</ErrorMessage>
    </>
  );
}

export function AppGuide({ way, onAdd, onClose }: { way: Way; onAdd(): void; onClose(): void }) {
  return (
    <Dialog title={t("app-add")} onClose={onClose} class="app-guide">
      <p>{t(erasesUnusedSites() ? "device-games-seven-days" : "app-why")}</p>
      {way === "offer" ? <HomeScreen /> : <Steps way={way} />}
      {erasesUnusedSites() && <TakeGamesAlong />}
      <div class="buttons">
        {way === "offer" && (
          <Button icon="plus" label={t("app-install")} tone="meadow" captioned onClick={onAdd} />
        )}
        <Button icon="next" label={t("app-later")} captioned onClick={onClose} />
      </div>
    </Dialog>
  );
}
