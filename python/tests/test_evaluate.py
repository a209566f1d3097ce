import threading

import numpy as np
import pytest
from helpers import command_json

import fourline
from fourline import Game


def leftmost(game):
    return game.legal_columns[0]


def calculate_move(gamestate):
    return {"Column": gamestate["Board"][0].index(-1)}


def kaggle_agent(obs, config):
    assert obs["mark"] == 1 + obs.step % 2
    return obs.board.index(0) % config.columns


def annotated(state: Game):
    return leftmost(state)


class MaskedModel:
    def predict(self, observation, state=None, deterministic=False, action_masks=None):
        assert deterministic and observation["observation"].shape == (6, 7, 2)
        return np.array(action_masks.argmax()), None


def games_of(agent, **options):
    return fourline.evaluate(agent, "easy", games=6, seed=1, accuracy=False, **options)[
        "easy"
    ].games


def test_the_statistics_are_those_of_the_match_command(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text("def agent(obs): return obs.board.index(0) % 7")
    right = command_json(
        "match", bot, "easy", "--games=40", "--seed=5", "--accuracy", "--time=9000"
    )
    right, match = (
        right["players"][0],
        fourline.evaluate(leftmost, "easy", games=40, seed=5)["easy"],
    )
    assert 0 < match.wins < 40
    assert (match.wins, match.draws, match.losses) == (
        right["wins"],
        right["draws"],
        right["losses"],
    )
    assert {"estimate": match.elo, "low": match.elo_low, "high": match.elo_high} == right["elo"]
    assert match.kept_result == right["accuracy"]
    lost = [game for game in match.games if game.result == "loss"]
    assert [game.losing_move for game in lost] == [each["ply"] for each in right["thrown_games"]]
    assert all(Game(game.moves).result not in (game.colour, "draw") for game in lost)


@pytest.mark.parametrize(
    "agent",
    [
        calculate_move,
        kaggle_agent,
        annotated,
        MaskedModel(),
        lambda obs: MaskedModel().predict(obs, None, True, obs["action_mask"]),
        lambda obs: obs["action_mask"].argmax(),
        lambda board: float((board[0] == 0).argmax()),
        lambda game: np.arange(7, 0, -1)[None],
        lambda game, confidence=0.9: game.legal_columns[0],
        lambda gamestate, config=None: calculate_move(gamestate),
        lambda obs, config=None: kaggle_agent(obs, config),
        lambda game, depth=2: (game.legal_columns[0], game.undo())[0],
    ],
)
def test_every_form_of_agent_plays_the_same_games(agent):
    assert games_of(agent) == games_of(leftmost)


def test_takes_overrides_the_guess():
    assert games_of(lambda obs: obs.board.index(0) % 7, takes="connectx") == games_of(leftmost)


def test_takes_is_not_for_opponents_and_leaves_a_model_its_mask():
    class OnArrays:
        def predict(self, array, action_masks):
            assert array.shape == (6, 7)
            return action_masks.argmax()

    results = fourline.evaluate(OnArrays(), leftmost, takes="array", games=2, empty_board=True)
    assert [(match.wins, match.forfeits) for match in results.values()] == [(1, 0)]


def test_an_agent_is_called_on_the_callers_thread():
    threads = set()
    games_of(lambda game: threads.add(threading.current_thread()) or leftmost(game))
    assert threads == {threading.current_thread()}


def test_perfect_play_keeps_every_result():
    results = fourline.evaluate(
        lambda game: fourline.scores(game), ["easy", "normal"], games=4, seed=1
    )
    assert [(match.losses, match.kept_result) for match in results.values()] == [(0, 1.0)] * 2


def test_it_prints_a_table_and_reports_progress():
    calls = []
    results = fourline.evaluate(
        "hard", "random, random", games=12, seed=1, board="8x7", progress=lambda *a: calls.append(a)
    )
    assert [line.split()[:7] for line in repr(results).splitlines()] == [
        ["Opponent", "Won", "Drawn", "Lost", "Score", "Elo", "(95%)"],
        ["random", "12", "0", "0", "100.0%", "above", "+28"],
        ["random#2", "12", "0", "0", "100.0%", "above", "+28"],
        ["24", "games", "(24", "distinct)", "on", "8x7,", "seed"],
    ]
    assert calls == [(done, 24) for done in range(1, 25)]


def test_two_functions_can_meet():
    match = fourline.evaluate(leftmost, {"old": calculate_move}, games=2, empty_board=True)["old"]
    assert (match.wins, match.losses, match.score) == (1, 1, 0.5)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (7, "the columns are 0 to 6"),
        (None, "it answered None"),
        (True, "it answered True"),
        (2.5, "it answered 2.5"),
        (10**30, "it answered 1000"),
        ([0, 1], "not a column or a number for each"),
        ([float("nan")] * 7, "nan"),
    ],
)
def test_a_bad_reply_forfeits_with_one_warning(reply, cause):
    replies = iter([3])
    with pytest.warns(UserWarning, match=f"forfeited 4 of 4 games.*{cause}") as warnings:
        results = fourline.evaluate(
            lambda game: next(replies, reply), ["easy", "hard"], games=2, seed=1
        )
    assert len(warnings) == 1 and warnings[0].filename == __file__
    assert [(match.losses, match.forfeits) for match in results.values()] == [(2, 2)] * 2


def test_an_exception_forfeits_unless_it_comes_on_the_first_move():
    def fragile(game):
        return leftmost(game) if len(game.moves) < 2 else {}["gone"]

    with pytest.warns(UserWarning, match="(?s)KeyError: 'gone'.*in fragile"):
        assert all(game.forfeit for game in games_of(fragile, empty_board=True))
    with pytest.raises(RuntimeError, match="first move with KeyError.*given a fourline.Game"):
        games_of(fragile)
    with pytest.raises(RuntimeError, match="first move: it answered None"):
        games_of(lambda game: None)


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"against": ["easy", "expert"]}, ValueError, '"expert" is not a level'),
        ({"against": []}, ValueError, "at least one opponent"),
        ({"against": 3}, TypeError, "an opponent is a function"),
        ({"games": 0}, ValueError, "games must be from 1"),
        ({"games": 5}, ValueError, "games must be even"),
        ({"against": lambda obs, mask: 0}, TypeError, "needs a second argument, mask"),
        ({"takes": "tensor"}, ValueError, "takes must be one of"),
        ({"takes": "connectx", "board": "octagon"}, ValueError, "cannot be shown the octagon"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(options, error, cause):
    with pytest.raises(error, match=cause):
        fourline.evaluate(lambda game: pytest.fail("it played"), **options)
