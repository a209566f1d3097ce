"""A bot that searches ahead and understands odd and even threats. It plays on any board.

Try it with:  fourline match examples/search_bot.py hard --games 10
docs/bot-guide.md explains its ideas one at a time.

A set of cells is a bitboard: an int with one bit for each cell. The bits run up each column in
turn, from the bottom left, and a spare bit tops each column. So `a & b` is the cells in both sets,
and `a << 1` moves every cell up a row.

As the board fills, each side is handed every second row. On 7x6, Red gets the odd rows and Yellow
the even ones. On any board, "even" here means the side that would play the last disc, and its rows.
"""

import time
from functools import lru_cache
from math import sqrt
from typing import Any, Dict, Iterator, List, Tuple

MINE, THEIRS, EMPTY = 1, 0, -1
ODD, EVEN = 0, 1  # The side to move is the number of empty holes, modulo 2.

# The evaluation's weights were fitted to the solver's results for positions on 7x6.
# Each pair has the odd side's weight, then the even side's.
LINE = [(0, 0), (1.5, 3.6), (18, 13), (16, 9), (0.7, 0.3)]  # An open line that lacks 0 to 4 discs
WRONG_ROW = (0.47, 0.84)  # A factor for each hole of the line that is on the opponent's rows
EACH_ROW_UP = 0.81  # A factor for each row that each of the line's holes is above the bottom
UPRIGHT = 0.3  # A factor for a line within one column, which is easily blocked
THREAT, STACKED_THREATS, HAVING_THE_MOVE = 0.3, 0.8, 1.1
ZUGZWANG = (2.4, 1.4)

WIN = 1000.0  # Scores from here up are forced wins. A faster win scores more.
INFINITY = 10 * WIN

# A side's discs, its threats (the empty holes that would complete a line), and its lines' value.
Side = Tuple[int, int, float]
# The evaluation, the side to move, its opponent, and the number of empty holes. Python makes plain
# tuples much faster than objects, and sorts these by their evaluation.
Position = Tuple[float, Side, Side, int]


def each(cells: int) -> Iterator[int]:
    """The cells of a set, one at a time."""
    while cells:
        lowest = cells & -cells
        yield lowest
        cells ^= lowest


def count(cells: int) -> int:
    return bin(cells).count("1")


class Board:
    """A board's shape, its moves, and the evaluation of positions on it."""

    def __init__(self, rows: List[List[int]], length: int) -> None:
        self.rows = rows
        self.stride = len(rows) + 1  # The distance between two cells side by side
        self.holes = self.cells(MINE) | self.cells(THEIRS) | self.cells(EMPTY)
        self.bottom = sum(1 << x * self.stride for x in range(len(rows[0])))
        self.columns = [((1 << len(rows)) - 1) * cell for cell in each(self.bottom)]
        self.missing = sum(self.columns) ^ self.holes
        # The even side gets the top hole of each column, and every second hole below it.
        even = sum(sum(list(each(self.holes & column))[::-2]) for column in self.columns)
        self.own_rows = (self.holes ^ even, even)

        steps = (1, self.stride - 1, self.stride, self.stride + 1)
        shapes = [sum(1 << n * step for n in range(length)) for step in steps]
        lines = [shape * cell for shape in shapes for cell in each(self.holes)]
        self.lines = [line for line in lines if line & self.holes == line]
        self.through = {c: [line for line in self.lines if line & c] for c in each(self.holes)}

        # A search asks the same few questions again and again, so remember the answers.
        self.line_value = lru_cache(maxsize=None)(self.find_line_value)
        self.threat_lead = lru_cache(maxsize=None)(self.find_threat_lead)

    def cells(self, content: int) -> int:
        rows = enumerate(reversed(self.rows))
        places = [(x, y) for y, row in rows for x, cell in enumerate(row) if cell == content]
        return sum(1 << x * self.stride + y for x, y in places)

    def start(self) -> Position:
        """The position in which the bot has to move."""
        mine, theirs, empty = self.cells(MINE), self.cells(THEIRS), count(self.cells(EMPTY))
        mover = empty % 2
        return 0.0, self.side(mine, theirs, mover), self.side(theirs, mine, 1 - mover), empty

    def side(self, discs: int, other: int, side: int) -> Side:
        lacking = [line & ~discs for line in self.lines if not line & other]
        threats = sum({holes for holes in lacking if count(holes) == 1})
        return discs, threats, sum(self.line_value(holes, side) for holes in lacking)

    def playable(self, filled: int) -> int:
        """The lowest empty hole of each column. The addition's carry climbs over the discs."""
        return ((filled | self.missing) + self.bottom) & self.holes

    def safe_moves(self, position: Position) -> int:
        """The moves after which the opponent cannot win at once."""
        _, (discs, _, _), (other, threats, _), _ = position
        moves = self.playable(discs | other)
        blocks = moves & threats
        if blocks & (blocks - 1):  # Two threats cannot both be blocked.
            return 0
        return (blocks or moves) & ~(threats >> 1)

    def play(self, position: Position, cell: int) -> Position:
        """The position after a move. Only the lines through its cell need to be valued again."""
        _, (discs, threats, lines), (other, other_threats, other_lines), empty = position
        mover, value = empty % 2, self.line_value
        for line in self.through[cell]:
            if not line & other:
                holes = line & ~discs ^ cell
                lines += value(holes, mover) - value(holes | cell, mover)
                if not holes & (holes - 1):  # Only one hole is left.
                    threats |= holes
            if not line & discs:
                other_lines -= value(line & ~other, 1 - mover)
        other_threats &= ~cell

        # The evaluation is for the opponent, who moves next. The square roots make a side's last
        # lines count for the most, and abs() covers a rounding error below zero.
        score = HAVING_THE_MOVE + sqrt(abs(other_lines)) - sqrt(abs(lines))
        if mover == EVEN:
            score += self.threat_lead(other_threats, threats)
        else:
            score -= self.threat_lead(threats, other_threats)
        return score, (other, other_threats, other_lines), (discs | cell, threats, lines), empty - 1

    def find_line_value(self, holes: int, side: int) -> float:
        """The value to a side of a line in which it lacks only these holes."""
        rows_up = sum((hole.bit_length() - 1) % self.stride for hole in each(holes))
        wrong_rows = count(holes & ~self.own_rows[side])
        factor = WRONG_ROW[side] ** wrong_rows * EACH_ROW_UP**rows_up
        if holes & holes >> 1:  # One hole is above another.
            factor *= UPRIGHT
        return LINE[min(count(holes), 4)][side] * factor

    def find_threat_lead(self, odd: int, even: int) -> float:
        """How much better the odd side's threats are than the even side's."""
        # A threat directly above one of the opponent's is hardly ever reached.
        odd, even = odd & ~(even << 1), even & ~(odd << 1)
        lead = THREAT * (count(odd) - count(even))
        lead += STACKED_THREATS * (bool(odd & odd << 1) - bool(even & even << 1))

        # Zugzwang: who runs out of moves first, and has to play under a threat? A column belongs to
        # the lowest threat that is on its owner's rows. Failing that, the even side can still use
        # it to cancel one of the odd side's columns.
        odd_columns = shared_columns = even_columns = cancelling_columns = 0
        on_own_rows = odd & self.own_rows[ODD] | even & self.own_rows[EVEN]
        for column in self.columns:
            lowest = next(each(on_own_rows & column), 0)
            if lowest & self.own_rows[EVEN]:
                even_columns += 1
            elif lowest & even:
                shared_columns += 1
            elif lowest:
                odd_columns += 1
            elif even & column:
                cancelling_columns += 1
        margin = odd_columns - cancelling_columns
        if margin > 0 or (margin == 0 and shared_columns % 2 == 1):
            return lead + ZUGZWANG[ODD]
        if margin <= -2 or shared_columns or (even_columns and not odd_columns):
            return lead - ZUGZWANG[EVEN]
        return lead


class Search:
    """Alpha-beta search with iterative deepening."""

    def __init__(self, board: Board, deadline: float) -> None:
        self.board = board
        self.deadline = deadline
        # The transposition table. Under both sides' discs, it has the depth of the last search of a
        # position, the least and the most that its score can be, and its children, best first.
        self.table: Dict[Tuple[int, int], Tuple[int, float, float, List[Position]]] = {}

    def best_move(self, position: Position, moves: int) -> int:
        """Looks one move further each round, until the result is certain or the time is up."""
        _, (discs, _, _), (other, _, _), empty = position
        children = sorted(self.board.play(position, cell) for cell in each(moves))
        self.table[discs, other] = (0, -INFINITY, INFINITY, children)
        try:
            for depth in range(1, empty + 1):
                score = self.score(position, depth, -INFINITY, INFINITY)
                print(f"depth {depth}: score {score:+.1f}")
                if abs(score) >= WIN:
                    break
        except TimeoutError:
            pass
        _, _, (discs_after, _, _), _ = children[0]
        return discs_after ^ discs

    def score(self, position: Position, depth: int, alpha: float, beta: float) -> float:
        """The score for the side to move. Outside alpha and beta, it is only a bound.

        The search plays only safe moves, so the side to move never has an immediate win.
        """
        evaluation, (discs, _, _), (other, _, _), empty = position
        moves = self.board.safe_moves(position)
        if not moves:
            return -WIN - empty if empty else 0.0
        if not moves & (moves - 1):  # A forced move costs no depth.
            return -self.score(self.board.play(position, moves), depth, -beta, -alpha)
        # Stop at the horizon, or near it when far enough ahead (futility pruning).
        if depth <= 0 or (depth <= 6 and evaluation - 0.5 * depth >= beta and depth < empty):
            return evaluation
        if time.time() > self.deadline:
            raise TimeoutError

        if (discs, other) in self.table:
            known_depth, least, most, children = self.table[discs, other]
            if known_depth >= depth and (least >= beta or least == most):
                return least
            if known_depth >= depth and most <= alpha:
                return most
        else:
            # Move ordering: the child that looks worst for the opponent goes first.
            children = sorted([self.board.play(position, cell) for cell in each(moves)])

        best = -INFINITY
        for index, child in enumerate(children):
            floor = max(alpha, best)
            # Late move reduction: a move that looks poor must first pass a shallower search.
            score = INFINITY
            if index >= 2 and 3 <= depth < empty:
                score = -self.score(child, depth - 3, -floor - 0.001, -floor)
            if score > floor:
                score = -self.score(child, depth - 1, -beta, -floor)
            if score > floor:
                children.insert(0, children.pop(index))
            best = max(best, score)
            if best >= beta:  # The opponent will avoid this position, so the rest do not matter.
                break

        least, most = best if best > alpha else -INFINITY, best if best < beta else INFINITY
        self.table[discs, other] = (depth, least, most, children)
        return best


def calculate_move(gamestate: Dict[str, Any]) -> Dict[str, int]:
    # Keep a fifth of the time in hand for a busy computer, and never think for more than 3 seconds.
    now = time.time()
    deadline = now + min(0.8 * (gamestate["ResponseDeadline"] / 1000 - now) - 0.02, 3)
    board = Board(gamestate["Board"], gamestate["Connections"])
    position = board.start()
    _, (discs, threats, _), (other, other_threats, _), _ = position
    playable, safe = board.playable(discs | other), board.safe_moves(position)

    if count(safe) > 1 and not playable & threats:
        choices = Search(board, deadline).best_move(position, safe)
    else:
        choices = playable & threats or safe or playable & other_threats or playable
    return {"Column": (choices.bit_length() - 1) // board.stride}
