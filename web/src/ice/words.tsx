/** What the ice says: prompts, what happened, and the position in sentences. */

import type { Line } from "../shell/game";
import { listOf, t } from "../shell/languages/messages";
import { Picture, Square, Thing } from "./art/Thing";
import type { ThingName } from "./art/things";
import { type Choice, isAt, pictureOf } from "./board/choices";
import { type Hole, includes, layOut } from "./board/layout";
import { fishOf, type IceScene, type IceStep, rulesOf } from "./types";

const nameOf = (scene: IceScene, seat: number | null) => scene.players[seat ?? -1]?.name ?? "";
const holesOf = (scene: IceScene) => [...layOut(rulesOf(scene).board, 1).holes.values()];

const line = (id: string, picture: ThingName, variables?: Line["variables"]): Line => ({
  id: `ice-${id}`,
  variables,
  picture: <Picture name={picture} />,
});

export function prompt(scene: IceScene): Line {
  const { action, pips, weather, emptied } = scene.position;
  if (action === "start") return line("prompt-start", "start", { name: nameOf(scene, scene.turn) });
  const emptiedHoles = holesOf(scene).filter((hole) => includes(emptied, hole));
  const worthAPip = scene.legal.some((event) =>
    event.do === "fish"
      ? !emptiedHoles.some((hole) => isAt(event, hole))
      : event.do === "step" || event.do === "hack",
  );
  if (worthAPip) return line(`prompt-${action}`, action as ThingName, { pips });
  const may = (verb: string) => scene.legal.some((event) => event.do === verb);
  if (may("end")) return line("prompt-only-emptied", "bone");
  const verbs = ["thaw", "refreeze", "freeze", "reopen"].filter(may);
  return line(`prompt-${verbs.length > 1 ? weather : verbs[0]}`, weather as ThingName);
}

export function tell({
  event,
  shown,
  seat,
  before,
  own,
}: IceStep): (Line & { quiet?: boolean }) | null {
  const name = nameOf(before, seat);
  if (event.do === "roll") return null;
  if (event.do === "catch") {
    const [small, big] = [Number(event.small), Number(event.big)];
    if (!shown.first) return line("caught-again", "bone");
    if (!small && !big) return line("caught-nothing", "boot");
    const sizes = small && big ? "both" : big ? "big" : "small";
    return line(`caught-${sizes}`, big ? "big" : "small", { name, small, big });
  }
  if (event.do === "end") {
    const { pips, action } = before.position;
    const stuck = pips > 0 && before.legal.length === 1;
    if (stuck)
      return { id: `ice-stuck-${action}`, picture: <CrossedOut name={action as ThingName} /> };
    return { id: "ice-did-end", variables: { name }, quiet: true };
  }
  const weather =
    before.position.weather !== "calm" && !["step", "hack", "fish"].includes(event.do);
  const place = String(event.hole ?? event.floe);
  // Another player's weather is worth saying aloud, since it may happen far from their figure.
  if (weather && !own) return line(`weather-${event.do}`, pictureOf(event.do), { name });
  return { id: `ice-did-${event.do}`, variables: { name, place }, quiet: true };
}

function CrossedOut({ name }: { name: ThingName }) {
  return (
    <Square>
      <Thing name={name} size={84} />
      <Thing name="no" x={27} y={27} size={46} />
    </Square>
  );
}

/** The picture for a refusal, hint or lesson is that of the first of these words in its id. */
const KEYWORDS: [RegExp, ThingName][] = [
  [/refreeze/, "refreeze"],
  [/reopen/, "reopen"],
  [/crystal|freeze|frozen/, "crystal"],
  [/drop|thaw/, "drop"],
  [/walk|far/, "move"],
  [/hack|whole/, "hack"],
  [/fish|reach/, "fish"],
  [/start/, "start"],
  [/goal|tub/, "tub"],
  [/floes/, "flag"],
  [/lesson-any/, "any"],
];

export function picture(id: string, { position }: IceScene) {
  if (/wrong-action/.test(id)) return <Picture name={position.action as ThingName} />;
  if (/weather/.test(id)) return <Picture name={position.weather as ThingName} />;
  const name = KEYWORDS.find(([words]) => words.test(id))?.[1];
  if (!id.includes("refusal")) return name && <Picture name={name} />;
  return name ? <CrossedOut name={name} /> : <Picture name="no" />;
}

export const scoreText = (scene: IceScene, seat: number) =>
  t("ice-score", {
    fish: fishOf(scene, seat),
    goal: rulesOf(scene).fish_to_end,
    points: scene.scores[seat] ?? 0,
  });

function stateOf(hole: Hole, { position }: IceScene) {
  if (includes(position.frozen, hole))
    return includes(position.emptied, hole) ? "frozen-emptied" : "frozen";
  if (includes(position.emptied, hole)) return "emptied";
  return includes(position.hacked, hole) ? "open" : "whole";
}

/** A hole's label: "d4, open, floe J, Ada. Walk, Fish". */
export function holeText(hole: Hole, scene: IceScene, choices: Choice[] = []): string {
  const { thawed, figures } = scene.position;
  return [
    hole.name,
    t("ice-hole", { state: stateOf(hole, scene) }),
    t(includes(thawed, hole) ? "ice-floe-thawed" : "ice-floe", { floe: hole.floe }),
    nameOf(scene, figures.indexOf(hole.name)),
    ...choices.map(([event]) => t("ice-verb", { verb: event.do })),
  ]
    .filter(Boolean)
    .join(", ");
}

export function describe(scene: IceScene): string[] {
  const { position } = scene;
  const holes = holesOf(scene);
  const listed = (id: string, names: string[], state = "whole") =>
    names.length ? [t(id, { list: listOf([...new Set(names)]), state })] : [];
  const floes = (among: (hole: Hole) => boolean) => holes.filter(among).map(({ floe }) => floe);
  return [
    ...position.figures.map((place, seat) =>
      t("ice-stands", { name: nameOf(scene, seat), place, score: scoreText(scene, seat) }),
    ),
    ...(scene.awaits === "player" && position.action !== "start"
      ? [t("ice-pips-left", { pips: position.pips })]
      : []),
    ...["open", "emptied", "frozen", "frozen-emptied"].flatMap((state) =>
      listed(
        "ice-holes",
        holes.filter((hole) => stateOf(hole, scene) === state).map(({ name }) => name),
        state,
      ),
    ),
    ...listed(
      "ice-floes-thawed",
      floes((hole) => includes(position.thawed, hole)),
    ),
    ...listed(
      "ice-floes-left",
      floes((hole) => !includes(position.broken, hole)),
    ),
    t("ice-stock", { drops: position.drops_left, crystals: position.crystals_left }),
    t("ice-keys"),
  ];
}
