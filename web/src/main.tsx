/** The page's entry: takes the household's key from the address, then shows the route's screen. */
import { render } from "preact";
import "./shell/theme.css";
import { EmptyScreen } from "./shell/art/Scenery";
import { WaitNotice } from "./shell/connection/ConnectionNotice";
import { recoverFromFailedDownload } from "./shell/connection/reload";
import { takeHouseholdLink } from "./shell/home/householdLink";
import { Pages } from "./shell/home/Pages";
import { firstMessages } from "./shell/languages/messages";
import { lazy } from "./shell/lazy";
import { route } from "./shell/routes";
import { Table } from "./shell/table/Table";

const Replay = lazy(
  () => import("./shell/replay/Replay").then((module) => module.Replay),
  <EmptyScreen />,
);

function Screen() {
  const path = route.value;
  const [screen, id] = path;
  if (id && (screen === "room" || screen === "watch")) {
    return <Table key={screen + id} id={id} watching={screen === "watch"} />;
  }
  return screen === "replay" ? <Replay key={id} id={id} /> : <Pages path={path} />;
}

function App() {
  return (
    <>
      <Screen />
      <WaitNotice />
    </>
  );
}

takeHouseholdLink();
addEventListener("hashchange", takeHouseholdLink);
addEventListener("vite:preloadError", recoverFromFailedDownload);
firstMessages().then(() => render(<App />, document.getElementById("page") as HTMLElement));
