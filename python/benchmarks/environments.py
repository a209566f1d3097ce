"""Times steps a second, beside PettingZoo and OpenSpiel.

python python/benchmarks/environments.py

A step is one move by either side, after which an observation and the legal moves are in hand as
arrays or lists. Every environment plays the same random games, which are chosen beforehand, so that
no policy is timed. Only the rows against a level have to choose their moves as they go.
"""

import functools
import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import pettingzoo
import pyspiel
from open_spiel.python import rl_environment
from open_spiel.python.observation import make_observation

import fourline
from fourline import connect_four_v3

ROUNDS = 5
SECONDS = 1.0
NUM_ENVS = 256
NAME = "fourline.gym:FourInARow-v0"

# It plays some games, and returns how many steps they took.
Work = Callable[[], int]


def random_game() -> list[int]:
    game = fourline.Game()
    while game.result is None:
        game.play(random.choice(game.legal_columns))
    return [int(move) - 1 for move in game.moves]


random.seed(1)
GAMES = [random_game() for _ in range(NUM_ENVS)]
STEPS = sum(map(len, GAMES))


def turn_based(env: Any) -> int:
    for moves in GAMES:
        env.reset()
        for move in moves:
            env.step(move)
            env.last()
    return STEPS


def single(env: Any) -> int:
    for moves in GAMES:
        env.reset()
        for move in moves:
            env.step(move)
    return STEPS


def open_spiel_environment(env: Any) -> int:
    for moves in GAMES:
        env.reset()
        for move in moves:
            env.step([move])
    return STEPS


def open_spiel_states(game: Any) -> int:
    """OpenSpiel's quickest way from Python, with one array that it fills again and again."""
    observation = make_observation(game)
    for moves in GAMES:
        state = game.new_initial_state()
        for move in moves:
            state.apply_action(move)
            observation.set_from(state, 0)
            state.legal_actions()
    return STEPS


def vector_self_play() -> Work:
    """Each environment plays one game after another. A step that only resets is not counted."""
    envs = gymnasium.make_vec(NAME, num_envs=NUM_ENVS, opponent=None)
    reset = -1
    scripts = [
        [move for turn in range(100) for move in [*GAMES[(place + turn) % NUM_ENVS], reset]][:700]
        for place in range(NUM_ENVS)
    ]
    actions = np.array(scripts).T.copy()
    steps = int((actions != reset).sum())

    def work() -> int:
        envs.reset()
        for row in actions:
            envs.step(row)
        return steps

    return work


def vector_against(level: str) -> Work:
    """Here a step is a random move and the level's reply."""
    envs = gymnasium.make_vec(NAME, num_envs=NUM_ENVS, opponent=level, autoreset_mode="NextStep")
    generator = np.random.default_rng(1)

    def work() -> int:
        (observations, _), steps = envs.reset(), 0
        for _ in range(20):
            masks = observations["action_mask"]
            observations, *_, info = envs.step((generator.random(masks.shape) * masks).argmax(1))
            steps += int(info["_illegal_move"].sum())
        return steps

    return work


def rate(work: Work) -> float:
    began, steps = time.perf_counter(), 0
    while time.perf_counter() - began < SECONDS:
        steps += work()
    return steps / (time.perf_counter() - began)


def main() -> None:
    with_env, peer = functools.partial, pettingzoo.make("aec", "classic/connect_four-v3")
    works: dict[str, Work] = {
        "PettingZoo": with_env(turn_based, peer),
        "PettingZoo, without its wrappers": with_env(turn_based, peer.unwrapped),
        "OpenSpiel, rl_environment": with_env(
            open_spiel_environment, rl_environment.Environment("connect_four")
        ),
        "OpenSpiel, bare states": with_env(open_spiel_states, pyspiel.load_game("connect_four")),
        "Fourline, PettingZoo form": with_env(turn_based, connect_four_v3.env()),
        "Fourline, Gymnasium form": with_env(single, gymnasium.make(NAME, opponent=None)),
        f"Fourline, vector of {NUM_ENVS}": vector_self_play(),
        **{f"The same against {each}": vector_against(each) for each in ("easy", "normal", "hard")},
    }
    rounds = [{name: rate(work) for name, work in works.items()} for _ in range(ROUNDS)]
    medians = {name: statistics.median(each[name] for each in rounds) for name in works}
    for name, median in medians.items():
        print(f"{name:34} {median:12,.0f} steps a second {median / medians['PettingZoo']:8.1f}x")


if __name__ == "__main__":
    main()
