"""The basic strategy, on any board: win, block, never play under a threat, make two threats.

Try it with:  fourline match examples/basic_strategy.py easy
"""

import random
from typing import Any, Dict, List, Optional

MINE, THEIRS, EMPTY = 1, 0, -1


class Board:
    def __init__(self, rows: List[List[int]], length: int) -> None:
        self.rows = rows
        self.length = length

    def landing(self, column: int) -> Optional[int]:
        empty = [row for row, cells in enumerate(self.rows) if cells[column] == EMPTY]
        return empty[-1] if empty else None

    def columns(self) -> List[int]:
        return [column for column in range(len(self.rows[0])) if self.landing(column) is not None]

    def after(self, column: int, disc: int) -> "Board":
        rows, row = [list(cells) for cells in self.rows], self.landing(column)
        assert row is not None
        rows[row][column] = disc
        return Board(rows, self.length)

    def run(self, row: int, column: int, down: int, right: int, disc: int) -> int:
        """How many of these discs lie next to a cell, in one direction."""
        row, column = row + down, column + right
        inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[0])
        if inside and self.rows[row][column] == disc:
            return 1 + self.run(row, column, down, right, disc)
        return 0

    def wins_in(self, column: int, disc: int) -> bool:
        row = self.landing(column)
        return row is not None and any(
            self.run(row, column, down, right, disc) + self.run(row, column, -down, -right, disc)
            >= self.length - 1
            for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
        )

    def wins(self, disc: int) -> List[int]:
        return [column for column in self.columns() if self.wins_in(column, disc)]

    def safe(self, disc: int) -> List[int]:
        """The moves that leave the other side no win: these block, and stay out from under."""
        return [column for column in self.columns() if not self.after(column, disc).wins(1 - disc)]

    def double_threats(self, disc: int) -> List[int]:
        """The safe moves that no reply can meet, with threats side by side or stacked."""
        boards = {column: self.after(column, disc) for column in self.safe(disc)}
        return [
            column
            for column, board in boards.items()
            if board.wins(disc) and not board.safe(1 - disc)
        ]


def calculate_move(gamestate: Dict[str, Any]) -> Dict[str, int]:
    board = Board(gamestate["Board"], gamestate["Connections"])
    safe = board.safe(MINE)
    choices = (
        board.wins(MINE)
        or board.double_threats(MINE)
        or [column for column in safe if not board.after(column, MINE).double_threats(THEIRS)]
        or safe
        or board.wins(THEIRS)
        or board.columns()
    )
    middle = (len(board.rows[0]) - 1) / 2
    return {"Column": min(choices, key=lambda column: abs(column - middle) + 1.5 * random.random())}
