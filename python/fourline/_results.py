"""What `evaluate` gives."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class PlayedGame:
    """One game of a match, seen from the agent.

    Attributes:
        moves: All of them from the empty board, as `Game` and `review` take them.
        opening: The first of those, which neither side chose.
        forfeit: Why the loser forfeited, if it did.
        losing_move: The index in `moves` of the move after which the loser was lost for good, if
            the solver found one.
    """

    moves: str
    opening: str
    colour: Literal["red", "yellow"]
    result: Literal["win", "draw", "loss"]
    forfeit: str | None
    losing_move: int | None


@dataclass(frozen=True)
class Match:
    """The agent's results against one opponent, as `fourline match` works them out.

    Attributes:
        score: From 0 to 1, with a draw as half a win.
        forfeits: The losses by an exception, a reply that is no column, or an illegal move.
        elo: The agent's lead. It is None if it won every game, or lost every one.
        elo_low, elo_high: The 95% interval, with None for an end that the games cannot bound.
        kept_result: On 7x6, the share of the agent's moves that kept the result of perfect play,
            among those where it was not lost already.
        mean_ms, max_ms: The agent's time for a move.
        distinct_games: Repeated games make the interval too narrow.
    """

    opponent: str
    wins: int
    draws: int
    losses: int
    score: float
    forfeits: int
    elo: float | None
    elo_low: float | None
    elo_high: float | None
    kept_result: float | None
    mean_ms: float
    max_ms: float
    distinct_games: int
    games: list[PlayedGame] = field(repr=False)


class Evaluation(Mapping[str, Match]):
    """A `Match` for each opponent's name. It prints as a table.

    `pandas.DataFrame(results.values())` has a row for each.

    Attributes:
        board: The board's name.
        seed: Gives the same openings again, and the same moves by the levels.
    """

    def __init__(self, matches: list[Match], board: str, seed: int) -> None:
        self._matches = {match.opponent: match for match in matches}
        self.board, self.seed = board, seed

    def __getitem__(self, opponent: str) -> Match:
        return self._matches[opponent]

    def __iter__(self) -> Iterator[str]:
        return iter(self._matches)

    def __len__(self) -> int:
        return len(self._matches)

    def __repr__(self) -> str:
        rows = [_cells(match) for match in self.values()]
        headings = [each for each in rows[0] if any(row[each] != "-" for row in rows)]
        widths = {each: max(len(each), *(len(row[each]) for row in rows)) for each in headings}
        lines = [
            "  ".join(
                (row[each].ljust if each == "Opponent" else row[each].rjust)(widths[each])
                for each in headings
            )
            for row in [{each: each for each in headings}, *rows]
        ]
        games = sum(len(match.games) for match in self.values())
        distinct = sum(match.distinct_games for match in self.values())
        caution = " Repeats make the intervals too narrow." if 2 * distinct < games else ""
        remark = f"{games} games ({distinct} distinct) on {self.board}, seed {self.seed}.{caution}"
        return "\n".join([*lines, remark])


def read_match(opponent: str, played: dict[str, Any]) -> Match:
    """Reads the match runner's JSON, in which the agent is named "0"."""
    own = played["summary"]["players"][0]
    return Match(
        opponent=opponent,
        **{key: own[key] for key in ("wins", "draws", "losses", "forfeits", "mean_ms", "max_ms")},
        score=(own["wins"] + own["draws"] / 2) / len(played["games"]),
        elo=own["elo"]["estimate"],
        elo_low=own["elo"]["low"],
        elo_high=own["elo"]["high"],
        kept_result=own["accuracy"],
        distinct_games=played["summary"]["distinct_games"],
        games=[_read_game(record) for record in played["games"]],
    )


def _read_game(record: dict[str, Any]) -> PlayedGame:
    colour: Literal["red", "yellow"] = "red" if record["red"] == "0" else "yellow"
    winner, thrown = record["winner"], (record["judgement"] or {}).get("thrown")
    return PlayedGame(
        moves=record["moves"],
        opening=record["opening"],
        colour=colour,
        result="draw" if winner is None else "win" if winner == colour else "loss",
        forfeit=record["forfeit"] and record["forfeit"]["message"],
        losing_move=thrown and thrown["ply"],
    )


def _cells(match: Match) -> dict[str, str]:
    return {
        "Opponent": match.opponent,
        "Won": str(match.wins),
        "Drawn": str(match.draws),
        "Lost": str(match.losses),
        "Score": f"{match.score:.1%}",
        "Elo (95%)": _elo_text(match.elo, match.elo_low, match.elo_high),
        "Kept result": "-" if match.kept_result is None else f"{match.kept_result:.1%}",
        "Forfeits": str(match.forfeits),
        "Mean ms": f"{match.mean_ms:.1f}",
    }


def _elo_text(elo: float | None, low: float | None, high: float | None) -> str:
    """After a short sweep the bound lies beyond 0, where it would seem to say the opposite."""
    if elo is not None and low is not None and high is not None:
        return f"{round(elo):+} ({round(low):+} to {round(high):+})"
    if low is not None and low >= 0:
        return f"above {round(low):+}"
    if high is not None and high <= 0:
        return f"below {round(high):+}"
    return "too few games"
