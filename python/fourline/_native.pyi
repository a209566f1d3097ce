from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Literal, SupportsIndex, final

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Self, TypeAlias

__all__ = [
    "VERSION",
    "Episodes",
    "Game",
    "best_move",
    "check_level",
    "check_regret",
    "play_match",
    "regret",
    "review",
    "run_command",
    "sample",
    "scores",
    "scores_many",
    "solve",
]

_Position: TypeAlias = Game | str | ArrayLike | Mapping[str, Any]
_Options: TypeAlias = dict[str, Any]
_Entrant: TypeAlias = str | tuple[Callable[[Game, str], int | tuple[str, str]], str | None]

VERSION: str

@final
class Game:
    """A game of Four in a Row: its board, and its moves from the start.

    `moves` is a string such as "4453", which counts columns from 1; a list of columns, which count
    from 0; or any other position. `board` is written as "7x6", "10x8:5" or "octagon".
    """

    def __new__(cls, moves: _Position | None = None, board: str | None = None) -> Self: ...
    @property
    def board(self) -> str:
        """The board's name, such as "7x6"."""
    @property
    def moves(self) -> str:
        """One character for each move, counted from 1. It is "" at the start."""
    @property
    def turn(self) -> Literal["red", "yellow"] | None:
        """The side to move, or None once the game is over."""
    @property
    def legal_columns(self) -> list[int]:
        """The columns that can be played, counted from 0."""
    @property
    def result(self) -> Literal["red", "yellow", "draw"] | None:
        """The winner, or "draw", or None while the game goes on."""
    def play(self, column: SupportsIndex) -> None:
        """Drops a disc in a column, counted from 0. An illegal move raises ValueError."""
    def undo(self) -> int:
        """Takes back the last move and returns its column."""
    def copy(self) -> Game:
        """An independent game with the same moves."""
    def array(self) -> NDArray[np.int8]:
        """The discs, top row first: 0 empty, 1 Red, 2 Yellow and -2 no hole."""
    def observation(self, colour: str | None = None) -> dict[str, NDArray[np.int8]]:
        """What the environments show to a colour, by default the one to move."""
    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[np.int8]: ...
    def __eq__(self, other: object, /) -> bool: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]

@final
class Episodes:
    def __new__(cls, options: _Options) -> Self: ...
    def seed(self, seeds: Sequence[int]) -> None: ...
    def restart(self, places: Sequence[int]) -> None: ...
    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.float64], NDArray[np.bool_], dict[str, Any]]: ...
    def observations(self) -> dict[str, NDArray[np.int8]]: ...
    def games(self) -> list[Game]: ...
    def __len__(self) -> int: ...

def solve(position: _Position, time: float | None, options: _Options) -> int: ...
def scores(position: _Position, time: float | None, options: _Options) -> list[int | None]: ...
def scores_many(
    positions: Iterable[_Position], progress: Callable[[int], object] | None, options: _Options
) -> NDArray[np.int8]: ...
def best_move(
    position: _Position, level: str, board: str | None, time: float | None, seed: int | None
) -> int: ...
def review(game: _Position, board: str | None, time: float | None) -> dict[str, Any]: ...
def sample(
    count: int,
    discs: tuple[int, int] | None,
    board: str,
    level: str,
    noise: float,
    seed: int | None,
) -> list[Game]: ...
def regret(game: Game, column: SupportsIndex) -> dict[str, int]: ...
def check_level(name: str) -> None: ...
def check_regret(board: str) -> None: ...
def play_match(
    entrants: Sequence[_Entrant], on_game: Callable[[], object], options: _Options
) -> str: ...
def run_command(arguments: Sequence[str]) -> int: ...
