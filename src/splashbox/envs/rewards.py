"""What each seat earns. Rewards sum to zero, except among players on one side."""

from splashbox.core.position import Position


def final_rewards(position: Position) -> list[float]:
    """The winners share 1 and the others -1. It is 0 for all while or when nobody has lost.

    Players on one side each get 1 or -1.
    """
    outcome, players = position.outcome, position.players
    if outcome and position.rules.together:
        return [1.0 if outcome.winners else -1.0] * players
    winners = outcome.winners if outcome else ()
    if len(winners) in (0, players):
        return [0.0] * players
    win, loss = 1 / len(winners), -1 / (players - len(winners))
    return [win if seat in winners else loss for seat in range(players)]


def leads(position: Position) -> list[float]:
    """How far each seat's score is above the mean of the others', or one side's whole score."""
    scores = position.scores
    total, others = sum(scores), len(scores) - 1
    if position.rules.together:
        return [total] * len(scores)
    return [score - (total - score) / others for score in scores]
