import { transport } from "#transport";
import { ApiError, type Catalogue, getCatalogue } from "../../client/api";
import { lazy, useLoaded } from "../../client/lazy";
import { Trouble } from "../../client/Trouble";
import { coverOf } from "../../games/index";
import { Scenery } from "../../kit/art/Scenery";
import { Setup } from "../setup/Setup";
import { Home } from "./Home";
import { doubtfulKey, replacedKey } from "./householdLink";

const BringGames = lazy(async () => (await import("../lobby/BringGames")).BringGames);
const DoubtfulLink = lazy(async () => (await import("../lobby/DoubtfulLink")).DoubtfulLink);
const EnterCode = lazy(async () => (await import("../lobby/EnterCode")).EnterCode);
const Join = lazy(async () => (await import("../lobby/Join")).Join);
const Parent = lazy(async () => (await import("../parent/Parent")).Parent);

function pageAt(path: readonly string[], catalogue: Catalogue) {
  const [page, first = "", second] = path;
  const cover = coverOf(first);
  const game = catalogue.games.find(({ name }) => name === first);
  if (page === "setup") {
    if (!cover || !game) return <Trouble error={new ApiError("not-found")} />;
    if (game.missing) return <Trouble error={new ApiError(game.missing)} />;
    return <Setup key={first} cover={cover} game={game} catalogue={catalogue} step={second} />;
  }
  if (page === "join" && !transport.device) {
    return second ? (
      <Join key={second} id={first} invite={second} catalogue={catalogue} />
    ) : (
      <EnterCode />
    );
  }
  if (page === "parent") return <Parent path={path.slice(1)} catalogue={catalogue} />;
  return <Home catalogue={catalogue} />;
}

/** What a household's link leaves to be settled. */
function LinkQuestions() {
  if (doubtfulKey.value !== null) return <DoubtfulLink secret={doubtfulKey.value} />;
  const close = () => {
    replacedKey.value = null;
  };
  return replacedKey.value ? <BringGames secret={replacedKey.value} onClose={close} /> : null;
}

/** Every screen that is not a table. An address that names none is home. */
export function Pages({ path }: { path: readonly string[] }) {
  const { value: catalogue, error } = useLoaded(getCatalogue);
  return (
    <div class="screen">
      <Scenery />
      {error ? <Trouble error={error} /> : catalogue && pageAt(path, catalogue)}
      {catalogue && !transport.device && <LinkQuestions />}
    </div>
  );
}
