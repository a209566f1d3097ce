"""Four in a Row: the rules, an exact solver, opponents and environments.

    >>> import fourline
    >>> fourline.solve("4455")
    18
    >>> fourline.best_move("121212", level="hard")
    0

Strings of moves count columns from 1, and integers count them from 0. The environments are in
`fourline.connect_four_v3` and `fourline.gym`.
"""

# Nothing here imports numpy yet, so that the `fourline` command starts quickly.
from ._evaluation import evaluate
from ._native import VERSION as __version__
from ._native import Game
from ._playing import best_move, sample
from ._results import Evaluation, Match, PlayedGame
from ._review import KeyMove, Review, ReviewedMove, review
from ._solving import FULL_COLUMN, scores, scores_many, solve

__all__ = [
    "FULL_COLUMN",
    "Evaluation",
    "Game",
    "KeyMove",
    "Match",
    "PlayedGame",
    "Review",
    "ReviewedMove",
    "__version__",
    "best_move",
    "evaluate",
    "review",
    "sample",
    "scores",
    "scores_many",
    "solve",
]
