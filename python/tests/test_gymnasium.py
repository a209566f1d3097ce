import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import fourline
from fourline.gym import FourInARowEnv, FourInARowVectorEnv

NAME = "fourline.gym:FourInARow-v0"
LEVELS = [None, "random", "easy", "normal", "hard", "master", "depth:3"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [{"opponent": level} for level in LEVELS]
    + [{"regret": True, "opening_moves": 6}, {"board": "octagon", "colour": "yellow"}],
)
def test_it_passes_check_env(options):
    check_env(gymnasium.make(NAME, **options).unwrapped)


@pytest.mark.parametrize(
    ("opponent", "colour"),
    [(None, "random"), ("random", "random"), ("random", "red"), ("random", "yellow")],
)
def test_observations_rewards_and_regret_follow_from_the_game(opponent, colour):
    env = FourInARowEnv(opponent, colour=colour, opening_moves=10, regret=True)
    env.action_space.seed(1)
    sides, rewards = set(), set()
    for seed in range(25):
        (observation, _), is_over = env.reset(seed=seed), False
        sides.add(env.game.turn)
        while not is_over:
            before = env.game
            assert data_equivalence(observation, before.observation())
            assert env.action_masks().nonzero()[0].tolist() == before.legal_columns
            action = env.action_space.sample(observation["action_mask"])
            observation, reward, is_over, _, info = env.step(action)
            best, played = fourline.solve(before), fourline.scores(before)[action]
            assert info == {
                "regret": best - played,
                "result_regret": np.sign(best) - np.sign(played),
                "illegal_move": False,
            }
            assert is_over == (env.game.result is not None)
            assert reward == {None: 0, "draw": 0, before.turn: 1}.get(env.game.result, -1)
        rewards.add(reward)
    assert rewards >= ({1, -1} if opponent else {1})
    if opponent:
        assert sides == ({"red", "yellow"} if colour == "random" else {colour})


def test_a_full_column_loses_and_then_a_reset_is_needed():
    env = FourInARowEnv(None, regret=True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset()
    observation, reward, is_over, _, info = [env.step(3) for _ in range(7)][-1]
    assert (reward, is_over) == (-1, True)
    assert info == {"illegal_move": True, "regret": 1 + 18, "result_regret": 2}
    assert observation["action_mask"].all()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize(
    "options", [{"opponent": None}, {}, {"opponent": "depth:2", "regret": True, "board": "5x4"}]
)
def test_the_vector_form_is_the_same_as_many_single_ones(options, mode):
    ours = gymnasium.make_vec(NAME, 5, autoreset_mode=mode, **options)
    slow = gymnasium.make_vec(NAME, 5, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(ours, FourInARowVectorEnv)
    assert ours.observation_space == slow.observation_space
    assert data_equivalence(ours.reset(seed=7), slow.reset(seed=7))
    ours.action_space.seed(1)
    endings = 0
    for number in range(150):
        actions = ours.action_space.sample()
        (*own, own_info), (*right, info) = ours.step(actions), slow.step(actions)
        assert data_equivalence(own, right)
        # Gymnasium leaves out a key that no game has a value for.
        assert data_equivalence({key: own_info[key] for key in info}, info)
        endings += right[2].sum()
        if number % 40 == 0:
            mask = np.arange(5) % 2 == 0
            both = [envs.reset(options={"reset_mask": mask})[0] for envs in (ours, slow)]
            assert data_equivalence(*both)
    assert endings > 15


def test_gymnasiums_wrappers_and_processes_work_with_it():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(NAME, 3))
    envs.reset(seed=1)
    infos = [envs.step(np.zeros(3, np.int32))[4] for _ in range(8)]
    assert sum(info["episode"]["r"].sum() for info in infos if "episode" in info) <= -3
    processes = gymnasium.make_vec(NAME, 2, "async", opponent="hard")
    assert data_equivalence(processes.reset(seed=1), FourInARowVectorEnv(2, "hard").reset(seed=1))
    processes.close()


def test_a_bad_action_is_named_and_no_game_steps():
    envs = FourInARowVectorEnv(3, None)
    envs.reset()
    with pytest.raises(ValueError, match="at index 2: there is no column 7"):
        envs.step([0, 0, 7])
    with pytest.raises(ValueError, match="3 actions are needed, not 2"):
        envs.step([0, 0])
    with pytest.raises(ValueError, match="must be integers, not float64"):
        envs.step([0, 0, 0.5])
    assert [game.moves for game in envs.games] == [""] * 3


def test_a_generator_can_be_assigned_and_a_seed_left_out():
    def opening(env):
        env.reset()
        env.np_random = np.random.default_rng(1)
        env.reset()
        return env.game

    assert opening(FourInARowEnv(opening_moves=12)) == opening(FourInARowEnv(opening_moves=12))
    envs = FourInARowVectorEnv(3, opening_moves=12)
    envs.reset(seed=[1, None, 1])
    assert envs.games[0] == envs.games[2] != envs.games[1]


def test_a_vectors_observations_can_be_scored():
    envs = FourInARowVectorEnv(3, opening_moves=16)
    observations, _ = envs.reset(seed=1)
    assert (fourline.scores_many(observations) == fourline.scores_many(envs.games)).all()


def test_a_function_as_the_opponent_is_refused_with_advice():
    with pytest.raises(TypeError, match="set it to None"):
        FourInARowEnv(lambda game: 0)


def test_a_copy_plays_on_in_the_same_way():
    env = FourInARowEnv("easy", opening_moves=4)
    env.reset(seed=1)
    other = copy.deepcopy(env)
    assert data_equivalence([env.step(1), env.reset()], [other.step(1), other.reset()])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponent": "expert"}, "not a level"),
        ({"colour": "blue"}, "colour must be"),
        ({"colour": "yellow", "opponent": None}, "plays both sides"),
        ({"opening_moves": 22}, "from 0 to 21"),
        ({"board": "8x7", "regret": True}, "up to 42 holes"),
        ({"render_mode": "video"}, "render_mode must be"),
        ({"num_envs": 0}, "num_envs must be"),
        ({"autoreset_mode": "Disabled"}, "autoreset_mode must be"),
    ],
)
def test_bad_arguments_are_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        FourInARowVectorEnv(**options)
