"""A game's moves beside perfect play."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from . import _native

if TYPE_CHECKING:
    from ._native import _Position


@dataclass(frozen=True)
class ReviewedMove:
    """One move. Its scores are for the side that played it, and None if it is unproven.

    Attributes:
        column, best_columns: Counted from 0.
        verdict: "good" keeps the result but not the best score, "mistake" turns a win into a draw,
            and "blunder" turns a win or a draw into a loss.
        comment: What it leads to, in words for people, which count columns from 1.
        explanation: A basic idea that it overlooked, in such words.
        estimate: For an unproven move, the share of the points that the learned evaluation expects
            for the mover, from 0.01 to 0.99. It can be wrong.
        best_estimate, estimated_best_column: The same for the move that looks best, and its column.
    """

    colour: Literal["red", "yellow"]
    column: int
    score: int | None
    best_score: int | None
    best_columns: list[int]
    verdict: Literal["best", "good", "mistake", "blunder", "unproven"]
    comment: str
    explanation: str | None
    estimate: float | None = None
    best_estimate: float | None = None
    estimated_best_column: int | None = None


def _notes(move: ReviewedMove) -> str:
    estimate = None if move.estimate is None else f"Estimate: {move.estimate:.0%} for the mover."
    return " ".join(note for note in (estimate, move.explanation) if note)


@dataclass(frozen=True, repr=False)
class Review:
    """What `review` gives. It shows as the moves in words, which count columns from 1.

    Attributes:
        turning_point: The index in `moves` of the last one that changed the result.
        summary: That move, in words.
        accuracy: For "red" and "yellow", from 0 to 1. A best move counts in full and a good one
            half. It is None unless all of that side's moves are proven.
    """

    moves: list[ReviewedMove]
    turning_point: int | None
    summary: str
    accuracy: dict[str, float | None]

    def __repr__(self) -> str:
        lines = [
            f"{number:3}. {move.colour.title():6} {move.column + 1:2}  {move.verdict:8} "
            f"{move.comment} {_notes(move)}".rstrip()
            for number, move in enumerate(self.moves, 1)
        ]
        return "\n".join([*lines, self.summary])


def review(game: _Position, board: str | None = None, *, time: float | None = None) -> Review:
    """Judges each move of a game, exactly.

        >>> review("1212121").moves[5].verdict
        'blunder'

    Args:
        game: A `Game`, a string of moves, a list of columns counted from 0, or a Kaggle episode.
        board: As for `solve`.
        time: The seconds after which the earlier moves are left unproven. By default there is no
            limit on 7x6, and it is 10 on other boards.
    """
    found = _native.review(game, board, time)
    moves = [ReviewedMove(**move) for move in found["moves"]]
    return Review(moves, found["turning_point"], found["summary"], dict(found["accuracy"]))
