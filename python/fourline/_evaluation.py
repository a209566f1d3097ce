"""Judges an agent by matches."""

from __future__ import annotations

import itertools
import json
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any

from . import _native
from ._agents import Agent, Takes
from ._native import Game
from ._progress import Progress, reporting
from ._results import Evaluation, Match, read_match


def evaluate(
    agent: Any,
    against: Any = ("random", "easy", "normal", "hard"),
    *,
    games: int = 100,
    board: str = "7x6",
    takes: Takes | None = None,
    seed: int | None = None,
    time: float = 1.0,
    empty_board: bool = False,
    accuracy: bool | None = None,
    progress: Progress = False,
) -> Evaluation:
    """Plays an agent against the levels, with the openings and statistics of `fourline match`.

        >>> results = evaluate(lambda game: game.legal_columns[0], "normal", games=10, seed=1)
        >>> results["normal"].losses
        10

    The agent is called on this thread, for one game at a time. It returns a column counted from 0,
    or a number for each column, of which the highest legal one is played. Any other reply, an
    illegal move or an exception forfeits the game, with one warning. On its very first move, an
    exception or such a reply is raised instead.

    Args:
        agent: A function, an object with `predict` as in Stable-Baselines3, or a level's name.
        against: One such opponent, several, or a dict of them by name.
        games: An even number for each opponent, since an opening is played with both colours.
        board: Such as "10x8:5" or "octagon".
        takes: What the agent is given. By default, and for opponents, the parameters decide:
            "observation", the environments' dict, for `obs` or `observation`; "array" for `array`,
            `board` or `grid`; "gamestate" for `gamestate` or `state`; "connectx", Kaggle's
            observation and configuration, for `(obs, config)`; and otherwise "game", a `Game`.
        seed: For the openings and the levels. It does not seed the agent.
        time: The seconds for a move that a level has, and that a gamestate or Kaggle's
            configuration states. A function is never stopped or found late.
        empty_board: Starts every game from the empty board, not from varied openings.
        accuracy: Has the solver find each game's losing move, and on 7x6 judge every move. By
            default it is on for 7x6.
        progress: True shows a bar on stderr. A function is called with (done, total).
    """
    if games % 2:
        raise ValueError(f"games must be even, since they come in pairs, not {games}")
    board = Game(board=board).board
    player = _player(agent, takes, board)
    opponents = _opponents(against, board)
    seed = int.from_bytes(os.urandom(4), "big") if seed is None else seed
    options = {
        "games": games,
        "board": board,
        "time": time,
        "seed": seed,
        "empty_board": bool(empty_board),
        "accuracy": board == "7x6" if accuracy is None else bool(accuracy),
    }
    matches, done = [], itertools.count(1)
    with reporting(progress, games * len(opponents), "game") as report:
        for name, opponent in opponents.items():
            entrants = [
                each if isinstance(each, str) else (each, each.protocol)
                for each in (player, opponent)
            ]
            played = _native.play_match(entrants, lambda: report(next(done)), options)
            matches.append(read_match(name, json.loads(played)))
    _warn_of_forfeits(player, matches, "loss")
    for match in matches:
        _warn_of_forfeits(opponents[match.opponent], [match], "win")
    return Evaluation(matches, board, seed)


def _player(agent: Any, takes: Takes | None, board: str) -> str | Agent:
    """Refuses one that cannot play now, rather than after the matches before its own."""
    if isinstance(agent, str):
        _native.check_level(agent)
        return agent
    player = Agent(agent, takes)
    if player.takes == "connectx" and board.startswith("octagon"):
        raise ValueError(f"{player.name} is a ConnectX agent, which cannot be shown the octagon")
    return player


def _opponents(against: Any, board: str) -> dict[str, str | Agent]:
    if isinstance(against, Mapping):
        opponents = {str(name): _player(each, None, board) for name, each in against.items()}
    else:
        if isinstance(against, str):
            against = against.replace(",", " ").split()
        elif callable(against) or not isinstance(against, Iterable):
            against = [against]
        opponents = {}
        for player in [_player(each, None, board) for each in against]:
            name = player if isinstance(player, str) else player.name
            names = itertools.chain([name], (f"{name}#{copy}" for copy in itertools.count(2)))
            opponents[next(each for each in names if each not in opponents)] = player
    if not opponents:
        raise ValueError("against must name at least one opponent")
    return opponents


def _warn_of_forfeits(player: str | Agent, matches: list[Match], result: str) -> None:
    """`result` is what the player's forfeit is for the agent."""
    games = [game for match in matches for game in match.games]
    lost = [game for game in games if game.forfeit and game.result == result]
    if lost and isinstance(player, Agent):
        details = f"\n{player.first_traceback}" if player.first_traceback else ""
        warnings.warn(
            f"{player.name} forfeited {len(lost)} of {len(games)} games. The first was after the "
            f"moves {lost[0].moves!r}: {lost[0].forfeit}{details}",
            stacklevel=3,
        )
