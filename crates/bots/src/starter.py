"""A Four in a Row bot. It works already, and you can make it better."""

import random
from typing import Any, Dict, List

# What a cell of the board can hold.
MINE, THEIRS, EMPTY, NO_HOLE = 1, 0, -1, -2

Board = List[List[int]]


def calculate_move(gamestate: Dict[str, Any]) -> Dict[str, int]:
    """Chooses each of your moves. Columns count from 0 on the left."""
    board = gamestate["Board"]  # board[row][column], top row first
    length = gamestate["Connections"]  # how many in a line win
    columns = open_columns(board)

    # Win if you can.
    for column in winning_columns(board, MINE, length):
        print("I win in column", column)  # It shows beside the move.
        return {"Column": column}

    # If not, stop the opponent from winning.
    for column in winning_columns(board, THEIRS, length):
        print("I block column", column)
        return {"Column": column}

    # Your ideas go here.

    return {"Column": random.choice(columns)}


def open_columns(board: Board) -> List[int]:
    """The columns that are not full."""
    return [x for x, cells in enumerate(zip(*board)) if EMPTY in cells]


def landing(board: Board, column: int) -> int:
    """The row where a disc lands in an open column."""
    row = len(board) - 1
    while board[row][column] != EMPTY:
        row -= 1
    return row


def after(board: Board, column: int, disc: int) -> Board:
    """A copy of the board, with one more disc in an open column."""
    copy = [row[:] for row in board]
    copy[landing(board, column)][column] = disc
    return copy


def winning_columns(board: Board, disc: int, length: int) -> List[int]:
    """The columns where this disc would complete a line now."""
    columns = open_columns(board)
    return [x for x in columns if would_win(board, x, disc, length)]


def would_win(board: Board, column: int, disc: int, length: int) -> bool:
    """Whether this disc would complete a line in an open column."""
    row, height, width = landing(board, column), len(board), len(board[0])
    for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
        count = 1
        for way in (1, -1):
            y, x = row + way * down, column + way * right
            while 0 <= y < height and 0 <= x < width and board[y][x] == disc:
                count += 1
                y, x = y + way * down, x + way * right
        if count >= length:
            return True
    return False
