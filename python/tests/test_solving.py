import multiprocessing
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from helpers import DRAWN, after, interrupted, late_games, minimax

import fourline
from fourline import Game

ARRAY = Game("4455").array()


def changed(changes, array=ARRAY):
    array = array.astype(float)
    for place, value in changes.items():
        array[place] = value
    return array


def test_known_scores():
    assert fourline.scores("") == [-2, -1, 0, 1, 0, -1, -2]
    assert fourline.scores("444444")[3] is None
    assert fourline.solve("4455", weak=True) == 1


@pytest.mark.parametrize(
    "position",
    [
        "4455",
        "4, 4, 5, 5",
        Game("4455"),
        ARRAY,
        ARRAY.tolist(),
        ARRAY.astype(np.float32),
        ARRAY.astype(">u2"),
        np.asfortranarray(ARRAY),
        ARRAY[:, ::-1],
        ARRAY.ravel(),
        str(ARRAY),
        Game("4455").observation(),
        Game("4455").observation()["observation"].astype(bool),
        {"Board": np.choose(ARRAY, [-1, 1, 0]).tolist(), "Connections": 4},
        {"Board": np.choose(ARRAY, [-1, 1, 0])},
        {"board": list(ARRAY.ravel()), "mark": 1},
    ],
)
def test_every_form_of_a_position_is_read(position):
    assert fourline.solve(position) == 18
    assert fourline.scores_many([position]).max() == 18


@pytest.mark.parametrize("board", ["7x6", "4x4", "6x7", "9x7:5", "octagon"])
def test_scores_are_those_of_plain_minimax(board):
    games = late_games(board)
    many = fourline.scores_many(np.array(games), board)
    assert (many.dtype, many.shape) == (np.int8, (len(games), games[0].array().shape[1]))
    for game, row in zip(games, many.tolist()):
        right = {column: -minimax(after(game, column)) for column in game.legal_columns}
        assert row == [right.get(column, -128) for column in range(len(row))]
        assert fourline.scores(game) == [right.get(column) for column in range(len(row))]
        assert fourline.solve(game) == max(right.values())


def test_the_octagon_is_known_by_its_array():
    game = late_games("octagon")[0]
    assert fourline.solve(game.array()) == fourline.solve(game.array().clip(0), "octagon")


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (changed({(0, 0): 3}), r"\[0, 0\] is 3, but an array has 0 for empty"),
        (changed({(5, 0): 0.5}), r"\[5, 0\] is 0.5"),
        (changed({(5, 0): np.nan}), r"\[5, 0\] is NaN"),
        (changed({(5, 0): 257}).astype(int), r"\[5, 0\] is 257"),
        (changed({(5, 0): -1}), '{"Board": rows}'),
        (ARRAY[::-1], r"the disc at \[1, 3\] floats"),
        (changed({(5, 0): 2}), r"Red \(1\) has 2 discs and Yellow \(2\) has 3"),
        (changed({(5, 0): 2, (4, 0): 1}, Game().array()), "no order of moves"),
        (Game("1212121").array(), "already over: Red has won"),
        (DRAWN, "already over: the board is full"),
        (np.zeros((6, 70)), r"shape \(6, 70\) is not a board"),
        (np.zeros(41), r"shape \(41,\) is not a board"),
        ([[0, 0], [0]], "inhomogeneous|must hold numbers"),
        (ARRAY.astype(str), "must hold numbers"),
        (Game("4").observation("red"), "not that of the side to move"),
        (Game("4453").observation("yellow"), "not that of the side to move"),
        (np.ones((6, 7, 2)), "at most one is 1"),
        ("44x", "not a column"),
        ("1111111", "move 7: column 1 is full"),
        ({"Board": 3}, "must be a list of rows"),
        ({"Board": object()}, "not plain data"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause_and_index(position, cause):
    with pytest.raises(ValueError, match=cause):
        fourline.solve(position)
    calls = []
    with pytest.raises(ValueError, match=f"^at index 2: .*({cause})"):
        fourline.scores_many([ARRAY, "44", position, ARRAY], progress=lambda *a: calls.append(a))
    assert calls == []


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: fourline.solve(4455), TypeError, 'a string such as "4453"'),
        (lambda: fourline.solve(np.nan), TypeError, "dtype=str"),
        (lambda: fourline.solve("44", "7by6"), ValueError, "not a board"),
        (lambda: fourline.solve(Game("44"), "8x7"), ValueError, "is on 7x6"),
        (lambda: fourline.solve(ARRAY, "8x7"), ValueError, r"has the shape \(7, 8\)"),
        (lambda: fourline.solve("44", threads=0), ValueError, "threads must be from 1"),
        (lambda: fourline.solve("44", memory=-1), ValueError, "memory .* must be from 1"),
        (lambda: fourline.solve("44", time=0), ValueError, "time must be more than 0"),
        (lambda: fourline.solve("", "10x10:6", time=0.05), TimeoutError, "time ran out"),
        (lambda: fourline.scores_many("4455"), TypeError, "not a str"),
        (lambda: fourline.scores_many(ARRAY), ValueError, "is one position"),
        (lambda: fourline.scores_many([ARRAY, None]), TypeError, "at index 1"),
        (lambda: fourline.scores_many(["", Game("", "8x7")]), ValueError, "index 1: .* 8x7"),
    ],
)
def test_bad_arguments_are_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_no_positions_give_no_rows():
    assert fourline.scores_many([]).shape == (0, 7)
    assert fourline.scores_many(np.zeros((0, 7, 9))).shape == (0, 9)


def test_a_data_frame_gives_its_rows_also_after_a_csv_file(tmp_path):
    games = [Game(), *fourline.sample(20, (14, 30), seed=1)]
    right, path = fourline.scores_many(games).tolist(), tmp_path / "games.csv"
    pd.DataFrame({"a": [game.moves for game in games]}).to_csv(path, index=False)
    assert (
        fourline.scores_many(pd.read_csv(path, dtype=str, keep_default_na=False)).tolist() == right
    )
    pd.DataFrame(np.array(games).reshape(-1, 42)).to_csv(path, index=False)
    assert fourline.scores_many(pd.read_csv(path)).tolist() == right


def test_a_generator_may_give_the_same_game_again():
    def positions(game):
        for column in (3, 3):
            yield game
            game.play(column)

    assert fourline.scores_many(positions(Game())).max(axis=1).tolist() == [1, -1]


def test_threads_and_memory_do_not_change_the_scores():
    games = fourline.sample(300, (14, 30), seed=2)
    alone = fourline.scores_many(games, threads=1, memory=1)
    assert (fourline.scores_many(games, threads=5) == alone).all()
    weak = np.where(alone == fourline.FULL_COLUMN, alone, np.sign(alone))
    assert (fourline.scores_many(games, weak=True) == weak).all()
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(fourline.solve, games)) == alone.max(axis=1).tolist()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_it_works_in_other_processes(method):
    games = fourline.sample(20, (14, 30), seed=3)
    right = [fourline.solve(game) for game in games]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(fourline.solve, games) == right


def test_forked_processes_draw_their_own_seeds():
    fourline.sample(1)
    samples = []
    for _ in range(2):
        with multiprocessing.get_context("fork").Pool(1) as pool:
            samples.append(pool.apply(fourline.sample, (5,)))
    assert samples[0] != samples[1]


def test_progress_is_reported_and_its_error_stops_the_work(capsys):
    calls = []
    fourline.scores_many([ARRAY] * 3, progress=lambda *numbers: calls.append(numbers))
    assert calls[-1] == (3, 3)
    fourline.scores_many([ARRAY] * 3, progress=True)
    assert "3/3" in capsys.readouterr().err
    with pytest.raises(ZeroDivisionError):
        fourline.scores_many([""], "10x10:6", progress=lambda done, total: total / done)


@pytest.mark.parametrize(
    "call",
    [
        'fourline.solve("", "10x10:6")',
        'fourline.scores_many([""] * 1000, "10x10:6")',
        'fourline.review("5566", "10x10:6", time=1e6)',
        'fourline.best_move("1c", "depth:12", "12x9")',
        'fourline.sample(10**6, level="master")',
        'fourline.evaluate("master", "master", board="10x10:6")',
        'fourline.evaluate(lambda game: threading.Event().wait(), "easy")',
        'FourInARowVectorEnv(10**4, "master", board="10x10:6", colour="yellow").reset()',
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    assert interrupted(call)
