"""How a turn ends, and how the game does."""

from splashbox.core.position import current_round, turns_left
from splashbox.pond.pieces import Pose
from splashbox.pond.state import NO_MOVE, EndingCode, S


def end_at_last_drop(position: S) -> S:
    """The position after a splash, ended if the player, or the team, has had its last drop."""
    rules, drops = position.rules, position.stock.drops
    if rules.together:
        return _over(position, "last-drop") if sum(drops) >= rules.drops_to_end else position
    if drops[position.turn] >= rules.drops_to_end:
        return _printed_ending(position, "last-drop")
    return position


def end_turn(position: S, poses: tuple[Pose, ...], tilt: tuple[float, float] | None) -> S:
    """The turn ends with the disc as given. The game ends too, or else the next seat rolls."""
    stock, pile = position.stock, position.pile
    if not any(pile):
        if position.rules.together:
            position = _over(position, "all-aboard")
        elif position.rules.variant == "no-drops":
            position = _printed_ending(position, "empty-hand")
        else:
            stock = stock._replace(clearing=True)
    elif stock.clearing and pile == position.rules.animals:
        stock = stock._replace(clearing=False)
    if position.last_round and position.awaits and turns_left(position) == 0:
        position = _over(position, position.ending or "last-round")
    if not position.awaits:
        return position.changed(poses=poses, tilt=tilt, roll=None)
    # After setting out the dragonfly no roll has been made, so seat 0 is still on turn.
    turn = position.turns % len(stock.drops)
    return position.changed(stock, poses, tilt, turn, awaits="roll", roll=None, move=NO_MOVE)


def _printed_ending(position: S, ending: EndingCode) -> S:
    """It ends the game at once, or with `finish_round` makes this round the last."""
    if position.rules.finish_round:
        return position._replace(last_round=current_round(position), ending=ending)
    return _over(position, ending)


def _over(position: S, ending: EndingCode) -> S:
    return position._replace(awaits=None, move=NO_MOVE, ending=ending)
