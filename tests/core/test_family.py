"""What all games share of the family rules, and who was who in a record."""

import json

import pytest

import splashbox
from splashbox.core.parts.help import Help, PastGame, suggest_help
from splashbox.core.position import next_whole_round
from splashbox.files.records import RecordSeat
from splashbox.games import GAMES
from tests.ice.drawing import play, position

ICE = GAMES["ice"]
FISH = Help("head_start", 0.5, lambda rules: 5)


@pytest.mark.parametrize(
    ("counts", "order", "moved"),
    [
        ([], [1, 0], ()),
        ([3], [1, 0], (0, 3)),
        ([1, 2, 3], [1, 2, 0], (2, 3, 1)),
        ([1, 2, 3, 4], [1, 0], (2, 1, 3, 4)),
        ([0, 0, 3], [1, 0], (0, 0, 3)),
    ],
)
def test_counts_move_with_their_players_but_not_past_the_last_seat(counts, order, moved):
    assert ICE.rules(changes={"head_start": counts}).reseated(order).head_start == moved


@pytest.mark.parametrize("counts", [[21], [0, 0, 0, -1], [1.5], [True], [0] * 5, 3, ["3"]])
def test_every_count_must_be_in_range(counts):
    with pytest.raises(splashbox.Unreadable, match="head_start"):
        splashbox.new_game("ice", rules={"head_start": counts})


def test_the_next_whole_round_is_the_first_in_which_nobody_has_rolled():
    game, rounds = position("A0 B1 C"), []
    for move in ["roll any 1", "end"] * 3:
        rounds.append(next_whole_round(game))
        game = play(game, move)
    assert rounds == [1, 2, 2, 2, 2, 3]
    assert next_whole_round(splashbox.new_game("ice")) == 1


def suggested(*scores, given=(0, 0)):
    past = [PastGame((pair.index(max(pair)),), pair, given) for pair in scores]
    return suggest_help(FISH, ICE.classic, past)


def test_help_is_suggested_after_three_wins_in_a_row_and_grows_with_the_gap():
    assert suggested((15, 11), (15, 11), (15, 11)) == (0, 2)
    assert suggested((15, 0), (7, 15), (7, 15), (7, 15)) == (4, 0)
    assert suggested((15, 0), (15, 0), (15, 0)) == (0, 5)


def test_no_help_is_suggested_after_few_mixed_or_close_games():
    assert suggested((15, 0), (15, 0)) is None
    assert suggested((15, 0), (14, 15), (15, 0)) is None
    assert suggested((15, 14), (15, 14), (15, 14)) is None


def test_help_that_was_too_much_is_taken_back():
    assert suggested((11, 15), (11, 15), (11, 15), given=(0, 5)) == (0, 3)


def with_seats(seats):
    header = {"splashbox": 1, "game": "ice", "players": ["", "Bo"], "seats": seats}
    return splashbox.parse_record(json.dumps(header))


def test_a_record_keeps_who_was_who():
    record = with_seats([{"colour": "blue", "picture": "penguin"}, {"bot": "easy"}])
    again = splashbox.parse_record(record.text())
    assert again.seats == (RecordSeat("blue", "penguin"), RecordSeat(bot="easy"))
    assert again.players == ("", "Bo")


@pytest.mark.parametrize(
    "seats", [None, 2, "ab", [{}], [{}, 1], [{"colour": 1}, {}], [{"picture": "<b>"}, {}]]
)
def test_seats_that_make_no_sense_are_ignored(seats):
    assert with_seats(seats).seats == ()
    assert "seats" not in with_seats(seats).text()
