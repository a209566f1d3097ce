"""PettingZoo's Connect Four, on Fourline's rules. Only the import changes:

    from fourline import connect_four_v3

    env = connect_four_v3.env()

With PettingZoo's registry, its name is "fourline/connect_four-v3" once this module is imported.
"""

from __future__ import annotations

import operator
from typing import Any

try:
    import pettingzoo
    from pettingzoo.utils.env_logger import EnvLogger
except ModuleNotFoundError as error:
    raise ImportError("this environment needs PettingZoo: pip install pettingzoo") from error

from . import _environments, _native
from ._environments import Observation
from ._native import Game

__all__ = ["env", "raw_env"]

_COLOURS = {"player_0": "red", "player_1": "yellow"}
_OTHER = {"player_0": "player_1", "player_1": "player_0"}


class raw_env(pettingzoo.AECEnv):  # type: ignore[misc]
    """Two agents, "player_0" (Red) and "player_1", take turns.

    An observation is a dict, as from `Game.observation`, and an action is a column. A win gives 1
    and a loss -1. A full column ends the game, with -1 for the mover and 0 for the other.

    Args:
        render_mode: "human" prints the board, "ansi" returns that text, and "rgb_array" pixels.
        screen_scaling: The size of the picture.
        board: Such as "10x8:5" or "octagon".
        regret: After each move, the mover's `info` has "regret", the best score minus the move's,
            and "result_regret", the same with a win as 1 and a loss as -1. The board can have up
            to 42 holes.

    Attributes:
        game: The `Game` so far. Copy it before you play in it.
    """

    metadata = {
        "name": "connect_four_v3",
        "render_modes": _environments.RENDER_MODES,
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        render_mode: str | None = None,
        screen_scaling: int = 9,
        *,
        board: str = "7x6",
        regret: bool = False,
    ) -> None:
        super().__init__()
        if regret:
            _native.check_regret(board)
        self.render_mode = _environments.checked_render_mode(render_mode)
        self.screen_scaling = screen_scaling
        self.possible_agents = list(_COLOURS)
        both = {agent: _environments.spaces_for(board) for agent in _COLOURS}
        self.observation_spaces = {agent: each[0] for agent, each in both.items()}
        self.action_spaces = {agent: each[1] for agent, each in both.items()}
        self._board, self._gives_regret = board, regret
        self._columns = range(self.action_spaces["player_0"].n)
        self._start()

    @property
    def board(self) -> list[int]:
        """The cells row by row from the top: 0 empty, 1 "player_0" and 2 "player_1"."""
        return list(self.game.array().ravel().tolist())

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts from the empty board. The game has no chance in it, so the seed is not used."""
        self._start()

    def _start(self) -> None:
        self.game = Game(board=self._board)
        self.agents = list(_COLOURS)
        self.agent_selection = "player_0"
        self.rewards = dict.fromkeys(_COLOURS, 0)
        self._cumulative_rewards = dict.fromkeys(_COLOURS, 0)
        self.terminations = dict.fromkeys(_COLOURS, False)
        self.truncations = dict.fromkeys(_COLOURS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _COLOURS}
        self._skip_agent_selection = None
        self._is_over = False

    def observe(self, agent: str) -> Observation:
        observation = self.game.observation(_COLOURS[agent])
        if self._is_over:
            # The game gives the mask to the side to move, but now the agents leave in turn.
            mask = self.game.observation()["action_mask"]
            observation["action_mask"] = mask * (agent == self.agent_selection)
        return observation

    def step(self, action: int | None) -> None:
        if self._is_over:
            if self.agents:
                self._was_dead_step(action)
            else:
                EnvLogger.warn_step_after_terminated_truncated()
            return
        if action is None or operator.index(action) not in self._columns:
            raise ValueError(f"an action is a column from 0 to {self._columns[-1]}, not {action}")
        mover = self.agent_selection
        if self._gives_regret:
            self.infos[mover] = _native.regret(self.game, action)
        try:
            self.game.play(action)
        except ValueError:
            EnvLogger.warn_on_illegal_move()
            self.truncations = dict.fromkeys(_COLOURS, True)
            self._end({mover: -1})
            self._deads_step_first()
            return
        self.agent_selection = _OTHER[mover]
        result = self.game.result
        if result is not None:
            self._end({} if result == "draw" else {mover: 1, _OTHER[mover]: -1})
        if self.render_mode == "human":
            self.render()

    def _end(self, rewards: dict[str, int]) -> None:
        self._is_over = True
        self.terminations = dict.fromkeys(_COLOURS, True)
        self.rewards.update(rewards)
        self._accumulate_rewards()

    def render(self) -> Any:
        return _environments.render(self.game, self.render_mode, 14 * self.screen_scaling)

    def close(self) -> None:
        """There is nothing to release."""


def env(**options: Any) -> raw_env:
    """Makes a `raw_env`, which does by itself what PettingZoo's slow wrappers add."""
    return raw_env(**options)


# Older versions have no registry.
if hasattr(pettingzoo, "register"):
    pettingzoo.register("aec", "fourline/connect_four-v3", entry_point=env)
