import copy
import random

import pettingzoo
import pytest
from gymnasium.utils.env_checker import data_equivalence
from helpers import DRAWN
from pettingzoo.test import api_test, render_test, seed_test

from fourline import connect_four_v3


def play(env, moves):
    env.reset()
    for move in moves:
        env.step(int(move) - 1)


# The same advice is given for PettingZoo's own Connect Four, which the test knows by name.
@pytest.mark.filterwarnings("ignore:Observation", "ignore:Environment has not defined")
@pytest.mark.parametrize("options", [{}, {"regret": True}, {"board": "octagon"}])
def test_it_passes_pettingzoos_tests(options):
    api_test(connect_four_v3.env(**options), num_cycles=200)
    seed_test(lambda: connect_four_v3.env(**options), num_cycles=50)


def test_it_renders_in_every_mode(capsys):
    render_test(connect_four_v3.env)
    assert "0 1 2 3 4 5 6\nYellow to move" in capsys.readouterr().out
    env = connect_four_v3.env(render_mode="rgb_array", screen_scaling=1)
    play(env, "1")
    assert env.render()[-7, 7].tolist() == [0xE8, 0x43, 0x2F]


def test_every_step_is_as_in_pettingzoos_own():
    ours = pettingzoo.make("aec", "fourline/connect_four-v3")
    theirs = pettingzoo.make("aec", "classic/connect_four-v3")
    generator, endings = random.Random(1), set()
    for number in range(200):
        ours.reset(seed=number)
        theirs.reset(seed=number)
        drawn = (int(move) - 1 for move in DRAWN)
        for agent in theirs.agent_iter():
            assert (ours.agent_selection, ours.agents) == (agent, theirs.agents)
            assert ours.last()[1:] == theirs.last()[1:]
            assert (ours.rewards, ours.board) == (theirs.rewards, theirs.unwrapped.board)
            for each in theirs.possible_agents:
                assert data_equivalence(ours.observe(each), theirs.observe(each), exact=True)
                assert ours.observation_space(each) == theirs.observation_space(each)
                assert ours.action_space(each) == theirs.action_space(each)
            _, reward, terminated, truncated, _ = theirs.last()
            if terminated:
                endings.add((reward, truncated))
            action = None if terminated else generator.randrange(7) if number else next(drawn)
            ours.step(action)
            theirs.step(action)
        assert ours.agents == []
    assert endings == {(1, False), (-1, False), (0, False), (-1, True), (0, True)}


def test_the_mover_is_told_its_regret():
    env = connect_four_v3.env(regret=True)
    play(env, "14")
    assert env.last()[4] == {"regret": 3, "result_regret": 2}
    assert env.infos["player_1"] == {"regret": 0, "result_regret": 0}
    with pytest.raises(ValueError, match="up to 42 holes, but 9x7 has 63"):
        connect_four_v3.env(board="9x7", regret=True)


@pytest.mark.parametrize("action", [7, -1, None])
def test_an_action_that_is_no_column_changes_nothing(action):
    env = connect_four_v3.env()
    play(env, "4")
    with pytest.raises(ValueError, match="a column from 0 to 6"):
        env.step(action)
    assert (env.game.moves, env.agent_selection) == ("4", "player_1")


def test_a_copy_carries_on_from_the_same_position():
    env = connect_four_v3.env()
    play(env, "44")
    other = copy.deepcopy(env)
    other.step(0)
    assert (env.game.moves, other.game.moves) == ("44", "441")
