/** The page's entry. It shows the screen that the address names. */
import { render } from "preact";
import "./kit/theme.css";
import { useEffect } from "preact/hooks";
import { transport } from "#transport";
import { firstMessages } from "./base/messages";
import { route } from "./base/routes";
import { recall } from "./base/storage";
import { ApiError, type Catalogue, getCatalogue } from "./client/api";
import { WaitNotice } from "./client/ConnectionNotice";
import { FailureScreen } from "./client/FailureScreen";
import { followNews, refreshHousehold, resumeEdits } from "./client/household";
import { followHouseholdLink, linkedHousehold, linkOutcome } from "./client/householdLink";
import { lazy, useLoaded } from "./client/lazy";
import { recoverFromFailedDownload } from "./client/reload";
import { coverOf } from "./games/index";
import { access } from "./kit/access";
import { EmptyScreen, Scenery } from "./kit/art/Scenery";
import { AppGuideWhenDue } from "./parts/app";
import { Home } from "./screens/home/Home";
import { Table } from "./screens/table/Table";

const EnterCode = lazy(async () => (await import("./screens/lobby/Join")).EnterCode);
const Join = lazy(async () => (await import("./screens/lobby/Join")).Join);
const LinkOutcome = lazy(async () => (await import("./parts/Devices")).LinkOutcome);
const Parent = lazy(async () => (await import("./screens/parent/Parent")).Parent);
const Switches = lazy(async () => (await import("./kit/hands/Switches")).Switches);
const Trail = lazy(async () => (await import("./screens/trail/Trail")).Trail);
const Setup = lazy(async () => (await import("./screens/setup/Setup")).Setup, null, {
  needsLaterMessages: false,
});
const Replay = lazy(async () => (await import("./screens/replay/Replay")).Replay, <EmptyScreen />);

/** An address that names no screen shows the home screen. */
function menuAt(path: readonly string[], catalogue: Catalogue) {
  const [screen, first = "", second] = path;
  if (screen === "setup" || screen === "trail") {
    const cover = coverOf(first);
    const game = catalogue.games.find(({ name }) => name === first);
    if (!cover || !game) return <FailureScreen error={new ApiError("not-found")} />;
    if (game.missing) return <FailureScreen error={new ApiError(game.missing)} />;
    if (screen === "trail") return <Trail key={first} cover={cover} childId={second} />;
    return <Setup key={first} cover={cover} game={game} catalogue={catalogue} step={second} />;
  }
  if (screen === "join" && !transport.device) {
    if (!first) return <EnterCode />;
    return <Join key={path.join()} id={first} invite={second} catalogue={catalogue} />;
  }
  if (screen === "parent") return <Parent path={path.slice(1)} catalogue={catalogue} />;
  return <Home catalogue={catalogue} />;
}

/** Whether this browser holds players or rules that an earlier release stored. */
function hasEarlierSetup(): boolean {
  const has = (name: string) =>
    recall(name, (value): value is object => value !== null) !== undefined;
  return !has("adopted") && ["players", "house-rules", "link-rules", "switches-on"].some(has);
}

async function prepareMenus(): Promise<Catalogue> {
  const catalogue = await getCatalogue();
  if (hasEarlierSetup()) (await import("./parts/earlierSetup")).adoptEarlierSetup(catalogue);
  return catalogue;
}

/** The screens without a board. They share their scenery and the catalogue. */
function Menus({ path }: { path: readonly string[] }) {
  const { value: catalogue, error } = useLoaded(prepareMenus);
  useEffect(followNews, []);
  return (
    <div class="screen" data-zooms={path[0] === "parent"}>
      <Scenery />
      {error ? <FailureScreen error={error} /> : catalogue && menuAt(path, catalogue)}
      {catalogue && linkOutcome.value && <LinkOutcome />}
      {catalogue && <AppGuideWhenDue />}
    </div>
  );
}

function Screen() {
  const path = route.value;
  const [screen, id, childId] = path;
  if (id && (screen === "room" || screen === "watch")) {
    return <Table key={screen + id} id={id} watching={screen === "watch"} />;
  }
  if (screen === "replay") return <Replay key={id} id={id} childId={childId} />;
  return <Menus path={path} />;
}

function App() {
  useEffect(() => {
    refreshHousehold().catch(() => {}); // The copy in the browser serves meanwhile.
  }, [linkedHousehold.value]);
  return (
    <>
      <Screen />
      <WaitNotice />
      {access.value.switches !== "none" && <Switches />}
    </>
  );
}

followHouseholdLink(location.hash);
resumeEdits();
addEventListener("hashchange", () => followHouseholdLink(location.hash));
addEventListener("vite:preloadError", recoverFromFailedDownload);
firstMessages().then(
  () => render(<App />, document.getElementById("page") as HTMLElement),
  () => dispatchEvent(new Event("splashbox:no-messages")), // The site's first script says why.
);
