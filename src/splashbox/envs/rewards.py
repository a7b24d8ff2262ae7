"""What each seat earns. Rewards always sum to zero."""

from splashbox.core.position import Position


def final_rewards(position: Position) -> list[float]:
    """The winners share 1 and the others -1. It is 0 for all while or when nobody has lost."""
    outcome, players = position.outcome, position.players
    winners = outcome.winners if outcome else ()
    if len(winners) in (0, players):
        return [0.0] * players
    win, loss = 1 / len(winners), -1 / (players - len(winners))
    return [win if seat in winners else loss for seat in range(players)]


def leads(position: Position) -> list[float]:
    """How far each seat's score is above the mean of the others'."""
    scores = position.scores
    total, others = sum(scores), len(scores) - 1
    return [score - (total - score) / others for score in scores]
