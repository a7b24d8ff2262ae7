import { RulesSheet } from "../../kit";
import { hasFace } from "./art/DieFace";
import { Picture } from "./art/Thing";
import type { ThingName } from "./art/things";
import type { Ice } from "./types";

type Rules = Ice["rules"];

interface Section {
  topic: string;
  picture: ThingName;
  /** Whether it is shown, given a game's house rules or none. By default it always is. */
  applies?(rules?: Rules): boolean | undefined;
}

const apart = (rules?: Rules) => !rules?.together;

const SECTIONS: Section[] = [
  { topic: "aim", picture: "big" },
  { topic: "start", picture: "start" },
  { topic: "head-start", picture: "small", applies: (rules) => rules?.head_start.some(Boolean) },
  { topic: "turn", picture: "any" },
  { topic: "move", picture: "move" },
  { topic: "hack", picture: "hack" },
  { topic: "fish", picture: "fish" },
  { topic: "weather", picture: "calm", applies: (rules) => rules?.blue.length !== 0 },
  { topic: "drop", picture: "drop", applies: (rules) => !rules || hasFace(rules.blue, "drop") },
  {
    topic: "crystal",
    picture: "crystal",
    applies: (rules) => !rules || hasFace(rules.blue, "crystal"),
  },
  { topic: "end", picture: "flag", applies: apart },
  { topic: "together", picture: "tub", applies: (rules) => rules?.together },
  {
    topic: "finish-round",
    picture: "hourglass",
    applies: (rules) => apart(rules) && rules?.finish_round,
  },
  { topic: "rounds", picture: "calm", applies: (rules) => Boolean(rules?.rounds) },
  { topic: "bedtime", picture: "sunset" },
  { topic: "score", picture: "tub", applies: apart },
];

/** The rules, with a game's own house rules in them, or else in general terms. */
export function RulesPage({ rules }: { rules?: Rules }) {
  const variables = {
    goal: rules?.fish_to_end ?? 0,
    points: rules?.big_points ?? 0,
    rounds: rules?.rounds ?? 0,
    dice: rules?.blue.length === 0 ? 1 : 2,
    reach: String(rules?.reach),
    diagonals: String(rules?.diagonals),
  };
  const sections = SECTIONS.filter(({ applies }) => !applies || applies(rules)).map(
    ({ topic, picture }) => ({ topic, picture: <Picture name={picture} /> }),
  );
  return <RulesSheet game="ice" sections={sections} variables={variables} />;
}
