import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from helpers import BOARDS, DRAWN

import fourline
from fourline import Game


def test_a_game_is_played_and_taken_back():
    game = Game("4453", board="7x6")
    assert (game.moves, game.turn, game.result, game.board) == ("4453", "red", None, "7x6")
    assert game.legal_columns == list(range(7))
    assert game.array().dtype == np.int8
    assert game.array()[-2:].tolist() == [[0, 0, 0, 2, 0, 0, 0], [0, 0, 2, 1, 1, 0, 0]]
    game.play(np.int64(0))
    assert (game.moves, game.turn) == ("44531", "yellow")
    assert game.undo() == 0
    assert game == Game("4453") != Game("5443")


@pytest.mark.parametrize(
    ("moves", "result"), [("1212121", "red"), ("12121232", "yellow"), (DRAWN, "draw")]
)
def test_a_finished_game_has_a_result_and_no_moves(moves, result):
    game = Game(moves)
    assert (game.result, game.turn, game.legal_columns) == (result, None, [])
    with pytest.raises(ValueError, match="already over"):
        game.play(6)


@pytest.mark.parametrize(
    ("column", "cause"), [(3, "column 3 is full"), (7, "0 to 6"), (-1, "no column -1")]
)
def test_an_illegal_move_is_named_from_0_and_changes_nothing(column, cause):
    game = Game("444444")
    with pytest.raises(ValueError, match=cause):
        game.play(column)
    assert game.moves == "444444"


def test_the_empty_board():
    assert Game() == Game("") == Game("-") == Game([]) == Game(np.zeros((6, 7)))
    assert Game().moves == ""
    with pytest.raises(ValueError, match="no move to take back"):
        Game().undo()


def test_strings_count_from_1_and_integers_from_0():
    assert Game("4 4 5 3") == Game([3, 3, 4, 2]) == Game(np.array([3, 3, 4, 2])) == Game("4453")
    assert Game([9, 11], "12x9").moves == "ac"
    with pytest.raises(ValueError, match="pass a list"):
        Game("3301")
    with pytest.raises(ValueError, match="at index 6: column 0 is full"):
        Game([0] * 7)


@pytest.mark.parametrize("board", BOARDS)
def test_a_game_comes_back_from_its_array_its_drawing_its_repr_and_a_pickle(board):
    for game in fourline.sample(30, board=board, seed=1):
        for form in (game.array(), game.array().ravel().tolist(), game.observation(), str(game)):
            assert (Game(form, board).array() == game.array()).all()
        assert eval(repr(game)) == pickle.loads(pickle.dumps(game)) == game


def test_a_board_with_no_name_survives_a_pickle():
    game = Game({"Board": [[-2, -1, -1, -1], *[[-1] * 4] * 3], "Connections": 3})
    assert game.array()[0, 0] == -2
    assert pickle.loads(pickle.dumps(game)) == game


def test_copies_are_independent():
    game = Game("44")
    for other in (game.copy(), copy.copy(game), copy.deepcopy(game), Game(game)):
        other.play(0)
        assert (game.moves, other.moves) == ("44", "441")


def test_games_stack_into_an_array():
    stacked = np.array([Game("1"), Game("12")], dtype=np.float32)
    assert (stacked.shape, stacked.dtype, stacked.sum()) == ((2, 6, 7), np.float32, 4)


def test_it_draws_itself():
    lines = [". . . Y . . .", ". . Y R R . .", "0 1 2 3 4 5 6", "Red to move"]
    assert str(Game("4453")).splitlines()[-4:] == lines
    picture = ElementTree.fromstring(Game("4545454", "octagon")._repr_svg_())
    fills = [circle.get("fill") for circle in picture.findall(".//{*}circle")]
    assert [fills.count(each) for each in ("#e8432f", "#ffc93c", "#0b3c4e")] == [4, 3, 45]
    assert fills.count("none") == 4
