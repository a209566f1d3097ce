"""What the PettingZoo and Gymnasium environments share: their spaces and their rendering."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray

from ._native import Game

Observation = dict[str, NDArray[np.int8]]

RENDER_MODES = ["human", "ansi", "rgb_array"]
_FRAME = (0x1B, 0x78, 0x96)
_COLOURS = {0: (0x0B, 0x3C, 0x4E), 1: (0xE8, 0x43, 0x2F), 2: (0xFF, 0xC9, 0x3C)}


def spaces_for(board: str) -> tuple[spaces.Space[Any], spaces.Discrete[Any]]:
    """The observations and the actions."""
    rows, columns = Game(board=board).array().shape
    observations: dict[str, spaces.Space[Any]] = {
        "observation": spaces.Box(0, 1, (rows, columns, 2), np.int8),
        "action_mask": spaces.Box(0, 1, (columns,), np.int8),
    }
    return spaces.Dict(observations), spaces.Discrete(columns)


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode must be None or one of {RENDER_MODES}, not {mode!r}")
    return mode


def render(game: Game, mode: str | None, cell: int = 64) -> Any:
    """Prints the game for "human", and returns it as text for "ansi" or pixels for "rgb_array"."""
    if mode == "rgb_array":
        return _pixels(game, cell)
    if mode == "ansi":
        return str(game)
    if mode == "human":
        print(game, end="\n\n")
    else:
        logger.warn("render() draws nothing unless the environment is made with a render_mode")
    return None


def _pixels(game: Game, cell: int) -> NDArray[np.uint8]:
    offsets = (np.arange(cell) + 0.5) / cell - 0.5
    circle = np.hypot(offsets[:, None], offsets) < 0.4
    discs = game.array()
    image = np.full((discs.shape[0] * cell, discs.shape[1] * cell, 3), _FRAME, np.uint8)
    for mark, colour in _COLOURS.items():
        image[np.kron(discs == mark, circle).astype(bool)] = colour
    return image
