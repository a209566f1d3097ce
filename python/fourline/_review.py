"""A game's moves beside perfect play."""

from __future__ import annotations

from dataclasses import dataclass, field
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
        explanation: What it overlooked, in such words.
        estimate: For an unproven move, the share of the points that the learned evaluation expects
            for the mover, from 0.01 to 0.99. It can be wrong.
        best_estimate, estimated_best_column: The same for the move that looks best, and its column.
        warning: Set if a person would call it an error. A "slip" is not known to change the result,
            and "doubtful" rests on the estimate.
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
    warning: Literal["blunder", "mistake", "slip", "doubtful"] | None = None


@dataclass(frozen=True)
class KeyMove:
    """The move that cost a side most.

    Attributes:
        index: Its place in the review's `moves`.
        idea: The name of what it overlooked, such as "missed_block".
        line: The columns, counted from 0, that follow it in best play, to the end of the game.
        better_line: The same, beginning with a better move in its place.
        comment: What it leads to, why, and what was better, in words for people.
    """

    index: int
    idea: str | None
    line: list[int]
    better_line: list[int]
    comment: str


def _notes(move: ReviewedMove) -> str:
    estimate = None if move.estimate is None else f"Estimate: {move.estimate:.0%} for the mover."
    is_minor = move.verdict == "good" and not move.warning
    notes = (estimate, None if is_minor else move.explanation)
    return " ".join(note for note in notes if note)


@dataclass(frozen=True, repr=False)
class Review:
    """What `review` gives. It shows as the moves in words, which count columns from 1.

    Attributes:
        turning_point: The index in `moves` of the last one that changed the result.
        summary: That move, in words.
        accuracy: For "red" and "yellow", from 0 to 1. A best move counts in full and a good one
            half. It is None unless all of that side's moves are proven.
        key_moves: One for each side that erred, in the order of play.
    """

    moves: list[ReviewedMove]
    turning_point: int | None
    summary: str
    accuracy: dict[str, float | None]
    key_moves: list[KeyMove] = field(default_factory=list)

    def __repr__(self) -> str:
        lines = [
            f"{number:3}. {move.colour.title():6} {move.column + 1:2}  "
            f"{move.warning or move.verdict:8} {move.comment} {_notes(move)}".rstrip()
            for number, move in enumerate(self.moves, 1)
        ]
        for key in self.key_moves:
            side = self.moves[key.index].colour.title()
            lines.append(f"{side}'s costliest move was move {key.index + 1}. {key.comment}")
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
    key_moves = [KeyMove(**key) for key in found["key_moves"]]
    accuracy = dict(found["accuracy"])
    return Review(moves, found["turning_point"], found["summary"], accuracy, key_moves)
