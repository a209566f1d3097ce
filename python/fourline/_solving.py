"""Exact scores."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sized
from typing import TYPE_CHECKING, Any, Final

from . import _native
from ._progress import Progress, reporting

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._native import _Position

FULL_COLUMN: Final = -128
"""What `scores_many` gives for a column that cannot be played."""


def solve(
    position: _Position,
    board: str | None = None,
    *,
    weak: bool = False,
    time: float | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> int:
    """The score of perfect play, for the side to move.

    0 is a draw, more is a win and less is a loss. A faster win scores more: on 7x6 it is 22 minus
    the winner's discs.

        >>> solve("4455")
        18

    Args:
        position: A `Game`, a string such as "4453", an array, or a gamestate. An array has its
            rows top first, with 0 empty, 1 Red and 2 Yellow.
        board: Such as "10x8:5" or "octagon". By default it is the position's own, or else "7x6".
        weak: Gives only 1, 0 or -1, which is several times quicker.
        time: A limit in seconds. Early positions on boards larger than 7x6 can take hours.
        threads: For a long search. The default is one for each core.
        memory: The size of the solver's table in MB. The default is 64.

    Raises:
        ValueError: The position is not valid, or its game is over.
        TimeoutError: The time ran out.
    """
    options = {"board": board, "weak": bool(weak), "threads": threads, "memory": memory}
    return _native.solve(position, time, options)


def scores(
    position: _Position,
    board: str | None = None,
    *,
    weak: bool = False,
    time: float | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> list[int | None]:
    """The score that each column leaves the mover, and None for a full one.

    The arguments and the errors are those of `solve`.

        >>> scores("444444")
        [-1, 0, 1, None, 1, 0, -1]
    """
    options = {"board": board, "weak": bool(weak), "threads": threads, "memory": memory}
    return _native.scores(position, time, options)


def scores_many(
    positions: Iterable[_Position],
    board: str | None = None,
    *,
    weak: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress = False,
) -> NDArray[np.int8]:
    """`scores` for many positions, as int8 (n, columns), with -128 for a full column.

    It releases the GIL, and Ctrl-C stops it.

        >>> scores_many(["", "444444"], weak=True).tolist()
        [[-1, -1, 0, 1, 0, -1, -1], [-1, 0, 1, -128, 1, 0, -1]]

    Args:
        positions: An array (n, rows, columns), any positions that are on one board, a DataFrame
            with one in each row, or a vector environment's observations.
        board, weak: As for `solve`.
        threads: How many positions are solved at once. The default is one for each core.
        memory: The size of each thread's table in MB. The default is 64.
        progress: True shows a bar on stderr. A function is called with (done, total).

    Raises:
        ValueError: With the index of a bad position and the cause, before any is solved.
    """
    positions = _unpacked(positions)
    if isinstance(positions, (str, bytes, Mapping)) or not isinstance(positions, Iterable):
        kind = type(positions).__name__
        raise TypeError(f"scores_many takes a list or an array of positions, not a {kind}")
    shape: tuple[int, ...] = getattr(positions, "shape", ())
    if len(shape) == 2 and 4 <= min(shape) and max(shape) <= 12:
        raise ValueError(
            f"an array of shape {tuple(shape)} is one position, but scores_many takes "
            "(n, rows, columns): use scores, or put it in a list"
        )
    if len(shape) > 2 and shape[0] == 0 and board is None:
        board = f"{shape[2]}x{shape[1]}"
    if not isinstance(positions, Sized):
        # A generator may give one Game again and again, with a move played in between.
        positions = [each.copy() if hasattr(each, "copy") else each for each in positions]
    options = {"board": board, "weak": bool(weak), "threads": threads, "memory": memory}
    with reporting(progress, len(positions), "position") as report:
        return _native.scores_many(positions, report if progress else None, options)


def _unpacked(positions: Any) -> Any:
    """The positions inside a DataFrame or a dict, which would give their keys when iterated."""
    if hasattr(positions, "columns") and hasattr(positions, "to_numpy"):
        rows = positions.to_numpy()
        return rows[:, 0] if rows.shape[1] == 1 else rows
    if isinstance(positions, Mapping) and getattr(positions.get("observation"), "ndim", 0) == 4:
        return positions["observation"]
    return positions
