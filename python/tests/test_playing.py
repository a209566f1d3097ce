import numpy as np
import pytest
from helpers import BOARDS, command_json

import fourline
from fourline import Game


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master", "depth:4", "Hard"])
def test_every_level_takes_a_win(level):
    assert fourline.best_move("121212", level=level) == 0


@pytest.mark.parametrize("board", BOARDS)
def test_the_levels_play_on_every_board(board):
    game = fourline.sample(1, board=board, seed=1)[0]
    for level in ("random", "easy", "normal", "hard", "master"):
        assert fourline.best_move(game, level, time=0.02) in game.legal_columns


def test_master_is_perfect():
    for game in fourline.sample(20, (10, 30), level="normal", seed=1):
        assert fourline.scores(game)[fourline.best_move(game, "master")] == fourline.solve(game)


def test_a_seed_repeats_a_move():
    moves = [[fourline.best_move("", "easy", seed=seed) for seed in range(30)] for _ in range(2)]
    assert moves[0] == moves[1] and len(set(moves[0])) > 3


def test_a_sample_is_distinct_unfinished_and_even_in_its_discs():
    games = fourline.sample(2300, seed=1)
    assert len({game.array().tobytes() for game in games}) == 2300
    assert all(game.result is None for game in games)
    counts = np.bincount([len(game.moves) for game in games])
    assert len(counts) == 31 and not counts[:8].any() and counts[8:].min() > 65


def test_a_seed_gives_the_same_sample_in_every_release():
    assert [game.moves for game in fourline.sample(2, (4, 9), seed=1)] == ["11775142", "7671745"]
    assert fourline.sample(50, seed=1)[:5] == fourline.sample(5, seed=1) != fourline.sample(5)


def test_a_sample_can_take_every_position_but_no_more():
    assert len(fourline.sample(57, range(3), seed=1)) == 1 + 7 + 49
    with pytest.raises(ValueError, match="only 57 distinct positions of 0 to 2 discs"):
        fourline.sample(58, (0, 2), seed=1)


def test_a_sample_keeps_a_number_of_discs_that_few_games_reach():
    assert len(fourline.sample(400, 41, seed=1)) == 400


def test_a_sample_gives_up_a_number_of_discs_that_no_game_reaches():
    with pytest.raises(ValueError, match="only 0 distinct positions"):
        fourline.sample(1, 48, "7x7:3", seed=1)


def test_a_level_leaves_fewer_wins_at_once_than_random_play():
    def wins_at_once(level):
        games = fourline.sample(200, 20, level=level, noise=0.05, seed=1)
        return (fourline.scores_many(games).max(axis=1) == 11).sum()

    assert 4 * wins_at_once("normal") < wins_at_once("random")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: fourline.best_move("", "expert"), "choose random, easy"),
        (lambda: fourline.best_move("", "depth:13"), "from 1 to 12"),
        (lambda: fourline.best_move("1212121"), "already over"),
        (lambda: fourline.sample(-1), "count must be from 0"),
        (lambda: fourline.sample(1, 42), "discs must be from 0 to 41"),
        (lambda: fourline.sample(1, (9, 8)), "upper end of discs"),
        (lambda: fourline.sample(1, (1, 2, 3)), "the fewest and the most"),
        (lambda: fourline.sample(1, noise=2), "noise must be"),
        (lambda: fourline.sample(1, seed=-1), "seed must be"),
        (lambda: fourline.review(Game("44").array()), "order of its moves"),
    ],
)
def test_bad_arguments_are_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_review_is_the_commands_with_columns_from_0():
    review, right = fourline.review("4455332"), command_json("review", "4455332")
    assert review == fourline.review([3, 3, 4, 4, 2, 2, 1])
    assert len(review.moves) == len(right["moves"]) == 7
    for move, other in zip(review.moves, right["moves"]):
        columns = [column + 1 for column in (move.column, *move.best_columns)]
        assert columns == [other["column"], *other["best_columns"]]
        for key in ("score", "best_score", "verdict", "comment", "warning"):
            assert getattr(move, key) == other[key]
    assert (review.turning_point, review.accuracy) == (3, right["accuracy"])
    assert str(review).endswith("Move 4 lost a won game. Column 3 wins for Yellow in 19 moves.")
    keys = [
        (key.index + 1, key.idea, "".join(str(column + 1) for column in key.line), key.comment)
        for key in review.key_moves
    ]
    assert keys == [
        (key["move"], key["idea"], key["line"], key["comment"]) for key in right["key_moves"]
    ]
    assert keys[-1][:3] == (4, "allowed_double_threat", "326")


def test_a_review_says_what_it_had_no_time_for():
    review = fourline.review("5566", "10x10:6", time=0.05)
    assert [(move.verdict, move.score) for move in review.moves] == [("unproven", None)] * 4
    assert review.accuracy == {"red": None, "yellow": None}


def test_an_unproven_move_has_an_estimate():
    review = fourline.review("51", "10x7", time=2)
    corner = review.moves[1]
    assert 0 < corner.estimate <= corner.best_estimate < 1
    assert corner.estimated_best_column in range(10)
    assert f"Estimate: {corner.estimate:.0%} for the mover." in str(review)
