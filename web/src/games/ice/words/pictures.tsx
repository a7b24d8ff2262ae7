/** The caption's pictures: one for every refusal, hint, lesson and ending. */

import { Icon, type Line, type Pictures } from "../../../kit";
import { CrossedOut, Picture, WEATHER_PICTURES } from "../art/Thing";
import type { ThingName } from "../art/things";
import type { Ice, IceScene } from "../types";

export const pictured = (name: ThingName, line: Line): Line => ({
  ...line,
  picture: <Picture name={name} />,
});

export const crossedOut = (name: ThingName, line: Line): Line => ({
  ...line,
  picture: <CrossedOut name={name} />,
});

const thing = (name: ThingName) => () => <Picture name={name} />;
const not = (name: ThingName) => () => <CrossedOut name={name} />;
const no = thing("no");
const arrow = () => <Icon name="next" />;
const action = ({ position }: IceScene) => <Picture name={position.action} />;
const weather = ({ position }: IceScene) => <Picture name={WEATHER_PICTURES[position.weather]} />;

export const PICTURES: Pictures<Ice> = {
  refusal: {
    "game-over": no,
    "roll-first": no,
    "no-roll-due": no,
    "last-round-already": thing("sunset"),
    "no-round-yet": not("sunset"),
    "not-a-move": not("sunset"),
    "start-first": thing("start"),
    "already-started": not("start"),
    "catch-first": thing("bobber"),
    "no-catch-due": not("fish"),
    "no-such-roll": no,
    "hole-emptied": thing("bone"),
    "too-many-fish": not("small"),
    "weather-first": weather,
    "no-weather": weather,
    "wrong-action": action,
    "no-pips": ({ position }) => <CrossedOut name={position.action} />,
    "no-such-hole": no,
    "no-such-floe": no,
    "floe-taken": not("boots"),
    "floe-thawed": not("drop"),
    "floe-not-thawed": not("refreeze"),
    "no-drop-left": not("drop"),
    "no-crystal-left": not("crystal"),
    "hole-taken": not("boots"),
    "hole-too-far": not("move"),
    "hole-out-of-reach": not("fish"),
    "hole-whole": not("reopen"),
    "hole-hacked": not("hack"),
    "hole-frozen": not("crystal"),
    "hole-not-frozen": not("reopen"),
  },
  hint: {
    start: thing("start"),
    fish: thing("fish"),
    "fish-first": thing("fish"),
    "fish-last": thing("fish"),
    "hack-and-fish": thing("hack"),
    "hack-safe": thing("hack"),
    hack: thing("hack"),
    "hack-to-win": thing("hack"),
    "hack-to-finish": thing("hack"),
    "hack-for-friend": thing("hack"),
    "walk-to-fish": thing("move"),
    "walk-to-guard": thing("move"),
    "walk-to-ice": thing("move"),
    "walk-to-rival": thing("move"),
    "walk-to-friend": thing("move"),
    walk: thing("move"),
    "freeze-rival": thing("crystal"),
    reopen: thing("reopen"),
    "thaw-rival": thing("drop"),
    refreeze: thing("refreeze"),
    weather,
    "end-wait": arrow,
    end: arrow,
  },
  lesson: {
    start: thing("start"),
    roll: () => <Icon name="dice" />,
    walk: thing("move"),
    end: arrow,
    hack: thing("hack"),
    fish: thing("fish"),
    crystal: thing("crystal"),
    goal: thing("tub"),
    drop: thing("rain"),
    any: thing("any"),
  },
  ending: {
    "full-tub": thing("tub"),
    "all-floes-hacked": thing("reopen"),
    "empty-sea": thing("bone"),
    "last-round": thing("sunset"),
  },
};
