"""Gymnasium environments, in which one agent plays a level.

env = gymnasium.make("fourline.gym:FourInARow-v0", opponent="hard")
envs = gymnasium.make_vec("fourline.gym:FourInARow-v0", num_envs=256, opponent="hard")
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Optional, Union

try:
    import gymnasium
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
except ImportError as error:
    raise ImportError('this needs Gymnasium: pip install "gymnasium>=1.1"') from error

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _environments
from ._environments import Observation
from ._native import Episodes, Game

__all__ = ["FourInARowEnv", "FourInARowVectorEnv"]

Seeds = Union[int, Sequence[Optional[int]], None]


class FourInARowEnv(gymnasium.Env[Observation, Any]):
    """A step is the agent's move and the opponent's reply.

    An observation is a dict, as from `Game.observation`, and an action is a column. A win gives 1
    and a loss -1. So does a full column, which ends the game with "illegal_move" in the `info`.
    The last observation's mask allows every column, so that a policy can still be run on it.

    Args:
        opponent: A level, as for `best_move`. With None the agent plays both sides: a step is one
            move, the reward is its mover's, and the observation is for the next.
        board: Such as "10x8:5" or "octagon".
        colour: The agent's: "red", which moves first, "yellow", or "random" for each game.
        opening_moves: Starts each game with up to this many random moves, which varies the games
            against strong levels. None of them leaves a win at once.
        regret: Each step's `info` has "regret", the best score minus that of the agent's move, and
            "result_regret", the same with a win as 1 and a loss as -1. The board can have up to 42
            holes.
        render_mode: "human" prints the board, "ansi" returns that text, and "rgb_array" pixels.
    """

    metadata = {"render_modes": _environments.RENDER_MODES, "render_fps": 2}

    def __init__(
        self,
        opponent: str | None = "normal",
        *,
        board: str = "7x6",
        colour: str = "random",
        opening_moves: int = 0,
        regret: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._episodes = _episodes(opponent, board, colour, opening_moves, regret)
        self.observation_space, self.action_space = _environments.spaces_for(board)
        self.render_mode = _environments.checked_render_mode(render_mode)
        self._is_running = False
        self._seeded_by: np.random.Generator | None = None

    @property
    def game(self) -> Game:
        """A copy of the game so far."""
        return _started(self._episodes).games()[0]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        # Both a seed and an assignment to `np_random` replace the generator.
        if self._seeded_by is self.np_random:
            self._episodes.restart([0])
        else:
            self._episodes.seed([int(self.np_random.integers(2**63)) if seed is None else seed])
            self._seeded_by = self.np_random
        self._is_running = True
        return self._observe(), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("no game is going on: call reset() first")
        rewards, are_over, infos = self._episodes.step([action])
        self._is_running = not are_over[0]
        info = {key: values.item() for key, values in infos.items()}
        return self._observe(), rewards.item(), not self._is_running, False, info

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return {key: values[0] for key, values in self._episodes.observations().items()}

    def action_masks(self) -> NDArray[np.bool_]:
        """The observation's mask, as sb3-contrib's MaskablePPO asks for it."""
        masks = _started(self._episodes).observations()["action_mask"]
        return masks.ravel().astype(np.bool_)

    def render(self) -> Any:
        return _environments.render(self.game, self.render_mode)


class FourInARowVectorEnv(VectorEnv[Observation, Any, Any]):
    """Many of `FourInARowEnv`, which step together in Rust, and for the slow levels on every core.

    With a seed, it plays the same games as Gymnasium's `SyncVectorEnv` of them would.

    Args:
        num_envs: How many games are played at once.
        autoreset_mode: "NextStep" starts a new game in the step after the last, and ignores that
            action. "SameStep" starts it at once, and puts "final_obs" in the `info`.
        opponent, board, colour, opening_moves, regret, render_mode: As for `FourInARowEnv`.
    """

    def __init__(
        self,
        num_envs: int = 1,
        opponent: str | None = "normal",
        *,
        board: str = "7x6",
        colour: str = "random",
        opening_moves: int = 0,
        regret: bool = False,
        render_mode: str | None = None,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
    ) -> None:
        if not 1 <= num_envs <= 2**20:
            raise ValueError(f"num_envs must be from 1 to {2**20}, not {num_envs}")
        if autoreset_mode not in (*_AUTORESET_MODES, *(mode.value for mode in _AUTORESET_MODES)):
            raise ValueError(
                f'autoreset_mode must be "NextStep" or "SameStep", not {autoreset_mode!r}'
            )
        self.num_envs = num_envs
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**FourInARowEnv.metadata, "autoreset_mode": self.autoreset_mode}
        self.render_mode = _environments.checked_render_mode(render_mode)
        self._episodes = _episodes(opponent, board, colour, opening_moves, regret)
        self.single_observation_space, self.single_action_space = _environments.spaces_for(board)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._are_over = np.zeros(num_envs, np.bool_)

    @property
    def games(self) -> list[Game]:
        """Copies of the games so far."""
        return _started(self._episodes).games()

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Takes one seed, which counts up for each game, or one for each.

        Without a seed, `options={"reset_mask": mask}` restarts only some of the games.
        """
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs), np.bool_)
        if chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must have the shape ({self.num_envs},)")
        if seed is None and self._episodes:
            self._episodes.restart(np.flatnonzero(chosen).tolist())
        elif not chosen.all():
            raise ValueError("the first reset, and one with a seed, cannot have a reset_mask")
        else:
            self._episodes.seed(self._seeds(seed))
        self._are_over[chosen] = False
        return self._episodes.observations(), {}

    def _seeds(self, seed: Seeds) -> Sequence[int]:
        if isinstance(seed, (Sequence, np.ndarray)):
            if len(seed) != self.num_envs:
                raise ValueError(f"{self.num_envs} seeds are needed, not {len(seed)}")
            return [int(self.np_random.integers(2**63)) if each is None else each for each in seed]
        first = int(self.np_random.integers(2**63) if seed is None else seed)
        super().reset(seed=None if seed is None else first)
        return range(first, first + self.num_envs)

    def step(self, actions: ArrayLike) -> tuple[Observation, Any, Any, Any, dict[str, Any]]:
        rewards, are_over, info = _started(self._episodes).step(actions)
        if self.autoreset_mode is AutoresetMode.NEXT_STEP:
            info = _with_masks(info, ~self._are_over)
            self._are_over = are_over.copy()
        else:
            info = self._restart(are_over, info)
        if self.render_mode == "human":
            self.render()
        return self._episodes.observations(), rewards, are_over, np.zeros_like(are_over), info

    def _restart(self, are_over: NDArray[np.bool_], info: dict[str, Any]) -> dict[str, Any]:
        """Starts new games, and gives the `info` with what the old ones ended on."""
        places = np.flatnonzero(are_over).tolist()
        if not places:
            return _with_masks(info, ~are_over)
        last, final = self._episodes.observations(), np.full(self.num_envs, None)
        for place in places:
            final[place] = {key: values[place].copy() for key, values in last.items()}
        self._episodes.restart(places)
        ends = {"final_obs": final, "final_info": _with_masks(_only(info, are_over), are_over)}
        return {**_with_masks(_only(info, ~are_over), ~are_over), **_with_masks(ends, are_over)}

    def render(self) -> Any:
        return tuple(_environments.render(game, self.render_mode) for game in self.games)


_AUTORESET_MODES = (AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP)


def _episodes(
    opponent: str | None, board: str, colour: str, opening_moves: int, regret: bool
) -> Episodes:
    if opponent is not None and not isinstance(opponent, str):
        raise TypeError(
            f"opponent must be a level's name or None, not {opponent!r}. To play your own model, "
            "set it to None and choose the moves of both sides"
        )
    if colour not in ("red", "yellow", "random"):
        raise ValueError(f'colour must be "red", "yellow" or "random", not {colour!r}')
    options = {"opponent": opponent, "board": board, "opening_moves": opening_moves}
    fixed = None if colour == "random" else colour
    return Episodes({**options, "colour": fixed, "regret": bool(regret)})


def _started(episodes: Episodes) -> Episodes:
    if not episodes:
        raise gymnasium.error.ResetNeeded("no game has begun: call reset() first")
    return episodes


def _only(info: dict[str, Any], chosen: NDArray[np.bool_]) -> dict[str, Any]:
    return {key: values * chosen for key, values in info.items()}


def _with_masks(info: dict[str, Any], present: NDArray[np.bool_]) -> dict[str, Any]:
    """In a vector's `info`, "_key" says which of the games have a value for "key"."""
    return {**info, **{f"_{key}": present.copy() for key in info}}


gymnasium.register(
    "FourInARow-v0",
    entry_point="fourline.gym:FourInARowEnv",
    vector_entry_point="fourline.gym:FourInARowVectorEnv",
)
