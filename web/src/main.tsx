/** The page's entry: takes the household's key from the address, then shows the route's screen. */
import { render } from "preact";
import "./kit/theme.css";
import { firstMessages } from "./base/messages";
import { route } from "./base/routes";
import { WaitNotice } from "./client/ConnectionNotice";
import { lazy } from "./client/lazy";
import { recoverFromFailedDownload } from "./client/reload";
import { EmptyScreen } from "./kit/art/Scenery";
import { takeHouseholdLink } from "./screens/home/householdLink";
import { Pages } from "./screens/home/Pages";
import { Table } from "./screens/table/Table";

const Replay = lazy(
  () => import("./screens/replay/Replay").then((module) => module.Replay),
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
