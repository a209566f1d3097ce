"""A Four in a Row bot. `fourline test` with this file says which idea to add next."""

import random
from typing import Any, Dict, List, Optional

# What each cell of the board holds.
MINE, THEIRS, EMPTY, NO_HOLE = 1, 0, -1, -2

Board = List[List[int]]


def calculate_move(gamestate: Dict[str, Any]) -> Dict[str, int]:
    """Called once for each of your moves. Columns count from 0 on the left."""
    board = gamestate["Board"]  # board[row][column], with the top row first
    length = gamestate["Connections"]  # how many in a line win
    columns = [column for column in range(len(board[0])) if landing(board, column) is not None]

    # Win if you can. If not, block the opponent's win.
    for disc in (MINE, THEIRS):
        for column in columns:
            if would_win(board, column, disc, length):
                # What you print shows beside this move in the match's report.
                print("winning in" if disc == MINE else "blocking", column)
                return {"Column": column}

    # Your ideas go here. The middle is worth most, and a disc just below a hole where the
    # opponent would win loses at once.
    return {"Column": random.choice(columns)}


def landing(board: Board, column: int) -> Optional[int]:
    """The row where a disc dropped in this column would land, or None if it is full."""
    for row in reversed(range(len(board))):
        if board[row][column] == EMPTY:
            return row
    return None


def would_win(board: Board, column: int, disc: int, length: int) -> bool:
    """Whether dropping this disc in this column would complete a line."""
    row = landing(board, column)
    if row is None:
        return False
    for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
        count = 1
        for way in (1, -1):
            y, x = row + way * down, column + way * right
            while 0 <= y < len(board) and 0 <= x < len(board[0]) and board[y][x] == disc:
                count += 1
                y, x = y + way * down, x + way * right
        if count >= length:
            return True
    return False
