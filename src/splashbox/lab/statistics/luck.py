"""How much of a game is luck: a side match between a young child's bot and a careful adult's."""

from splashbox.lab.playing.match import Entrant, Match, NamedBot
from splashbox.lab.statistics.estimates import Estimate
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import run

CHILD, ADULT = "easy", "clever"
_MOST_GAMES = 400
_GAMES_BESIDE_RECORDS = 100
_MAX_EVENTS = 3000


def side_games(study: Study) -> int:
    """How many games the side match has: never more than the bots' own."""
    return min(study.tally.games, _MOST_GAMES) if study.match else _GAMES_BESIDE_RECORDS


def child_and_adult(study: Study) -> tuple[Estimate, Estimate] | None:
    """How often each wins by a study's rules, with no help, if such games finish.

    They play each other or, in a game together, each plays with their like.
    """
    _, game, rules = study.rule_set
    rules = rules.changed({game.help.rule: []})

    def wins(*bots: str) -> list[Estimate]:
        entrants = tuple(Entrant(bot, NamedBot(game.name, bot)) for bot in bots)
        seed = study.match.seed if study.match else 0
        tally = run(Match(game, rules, entrants, seed, "quick", _MAX_EVENTS), side_games(study))
        return tally.wins() if tally.unfinished < tally.games else []

    if rules.together:
        shares = [
            share for bot in (CHILD, ADULT) for share in wins(*[bot] * study.tally.players)[:1]
        ]
    else:
        shares = wins(CHILD, ADULT)
    return (shares[0], shares[1]) if len(shares) == 2 else None
