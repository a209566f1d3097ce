"""The levels' moves, and positions from their games."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from . import _native
from ._native import Game

if TYPE_CHECKING:
    from ._native import _Position


def best_move(
    position: _Position,
    level: str = "hard",
    board: str | None = None,
    *,
    time: float | None = None,
    seed: int | None = None,
) -> int:
    """The column that a level plays, counted from 0.

        >>> best_move("121212", level="hard")
        0

    Args:
        position, board: As for `solve`.
        level: "random", "easy", "normal", "hard", "depth:N" for N from 1 to 12, or "master", which
            is perfect on 7x6 and thinks for up to a second on other boards.
        time: A limit in seconds, after which it plays the best move that it has found.
        seed: Makes the move repeatable, unless time cuts the search short.
    """
    return _native.best_move(position, level, board, time, seed)


def sample(
    count: int,
    discs: int | tuple[int, int] | range | None = None,
    board: str = "7x6",
    *,
    level: str = "random",
    noise: float = 0.25,
    seed: int | None = None,
) -> list[Game]:
    """Unfinished games, whose positions all differ. `numpy.array(games)` stacks their arrays.

    Each is a game of a level against itself, cut off at a number of discs that is drawn evenly. A
    number drops out when play finds no more positions with it.

        >>> [len(game.moves) for game in sample(3, discs=10, seed=1)]
        [10, 10, 10]

    Args:
        count: How many. With the same seed, a smaller count gives the first of a larger one's.
        discs: A number, or the fewest and the most. The default is from a fifth to five sevenths
            of the holes, which is (8, 30) on 7x6.
        board: Such as "10x8:5" or "octagon".
        level: As for `best_move`. Random play leaves many wins at once, and "normal" few.
        noise: The chance that a move is random instead of the level's.
        seed: Gives the same games on every computer, except from "master" off 7x6.

    Raises:
        ValueError: Play does not reach that many positions.
    """
    if isinstance(discs, range) and discs.step == 1:
        discs = (discs.start, discs.stop - 1)
    if discs is not None:
        ends = tuple(discs) if isinstance(discs, Sequence) else (discs, discs)
        if len(ends) != 2 or isinstance(discs, (range, str)):
            raise ValueError(f"discs must be a number, or the fewest and the most, not {discs!r}")
        discs = (ends[0], ends[1])
    return _native.sample(count, discs, board, level, noise, seed)
