/** The page's entry: takes the household's key from the address, then shows the route's screen. */
import { render } from "preact";
import "./shell/theme.css";
import { WaitNotice } from "./shell/connection/ConnectionNotice";
import { adoptHousehold } from "./shell/connection/keys";
import { recoverFromFailedDownload } from "./shell/connection/reload";
import { Pages } from "./shell/home/Pages";
import { firstMessages } from "./shell/languages/messages";
import { lazy } from "./shell/lazy";
import { redirect, route } from "./shell/routes";
import { Table } from "./shell/table/Table";

const Replay = lazy(() => import("./shell/replay/Replay").then((module) => module.Replay));

/** `splashbox play` opens `#household=KEY`, perhaps with `&setup=GAME`. */
function takeHousehold(): void {
  const handed = new URLSearchParams(location.hash.slice(1));
  const key = handed.get("household");
  if (key === null) return;
  adoptHousehold(key);
  const game = handed.get("setup");
  redirect(...(game ? ["setup", game] : []));
}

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

takeHousehold();
addEventListener("hashchange", takeHousehold);
addEventListener("vite:preloadError", recoverFromFailedDownload);
firstMessages().then(() => render(<App />, document.getElementById("page") as HTMLElement));
