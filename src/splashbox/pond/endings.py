"""How a turn ends, and how the game does."""

from splashbox.core.position import current_round
from splashbox.core.rounds import turns_left
from splashbox.pond.state import NO_MOVE, EndingCode, S


def end_at_last_drop(position: S) -> S:
    """The position after a splash, ended if the player, or the team, has had its last drop."""
    rules, drops = position.rules, position.stock.drops
    if rules.together:
        return _over(position, "last-drop") if sum(drops) >= rules.drops_to_end else position
    if drops[position.turn] >= rules.drops_to_end:
        return _printed_ending(position, "last-drop")
    return position


def end_turn(position: S) -> S:
    """The game ends, or else the next seat rolls. An empty supply begins the clearing."""
    rules, stock, pile = position.rules, position.stock, position.pile
    if not any(pile):
        if rules.together:
            return _over(position.changed(roll=None), "all-aboard")
        if rules.variant == "no-drops":
            position = _printed_ending(position.changed(roll=None), "empty-hand")
            if not position.awaits:
                return position
        else:
            stock = stock._replace(clearing=True)
    elif stock.clearing and pile == rules.animals:
        stock = stock._replace(clearing=False)
    if position.last_round and turns_left(position) == 0:
        return _over(position.changed(roll=None), position.ending or "last-round")
    # After setting out the dragonfly no roll has been made, so seat 0 is still on turn.
    turn = position.turns % len(stock.drops)
    return position.changed(stock=stock, turn=turn, awaits="roll", roll=None, move=NO_MOVE)


def _printed_ending(position: S, ending: EndingCode) -> S:
    """It ends the game at once, or with `finish_round` makes this round the last."""
    if position.rules.finish_round:
        return position._replace(last_round=current_round(position), ending=ending)
    return _over(position, ending)


def _over(position: S, ending: EndingCode) -> S:
    return position._replace(awaits=None, move=NO_MOVE, ending=ending)
