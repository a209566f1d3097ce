"""Calls an agent with what it expects, and reads a column from what it returns."""

from __future__ import annotations

import inspect
import json
import traceback
from collections.abc import Callable, Mapping
from typing import Any, Literal, get_args

from ._native import Game

Takes = Literal["game", "array", "observation", "gamestate", "connectx"]

_DESCRIPTIONS = {
    "game": "a fourline.Game",
    "array": "an array with 0 empty, 1 Red and 2 Yellow",
    "observation": 'a dict of "observation" and "action_mask"',
    "gamestate": "a gamestate",
    "connectx": "Kaggle's observation and configuration",
}
_BY_PARAMETER: list[tuple[tuple[str, ...], Takes]] = [
    (("gamestate", "state"), "gamestate"),
    (("obs",), "observation"),
    (("array", "board", "grid"), "array"),
]


class Agent:
    """A function, or an object with `predict` as in Stable-Baselines3, as a match's player."""

    def __init__(self, agent: Any, takes: Takes | None) -> None:
        if takes is not None and takes not in get_args(Takes):
            raise ValueError(f"takes must be one of {', '.join(get_args(Takes))}, not {takes!r}")
        self.name: str = getattr(agent, "__name__", type(agent).__name__).strip("<>")
        if hasattr(agent, "predict"):
            self.function = _predictor(agent.predict)
        elif callable(agent) and not inspect.isclass(agent):
            self.function = agent
        else:
            raise TypeError(
                f"an agent is a function, an object with predict, or a level's name, not {agent!r}"
            )
        self.takes = takes or _guess(self.function)
        self.arity = 1 if len(_parameters(self.function)) == 1 else 2
        self.has_answered = False
        self.first_traceback: str | None = None

    @property
    def protocol(self) -> str | None:
        """The protocol whose arguments the match runner must supply."""
        return self.takes if self.takes in ("gamestate", "connectx") else None

    def __call__(self, game: Game, supplied: str) -> int | tuple[str, str]:
        """A column, or the kind of forfeit and its cause."""
        # The agent may change the game that it is given.
        legal, width = game.legal_columns, game.array().shape[1]
        try:
            reply = self.function(*self._arguments(game, supplied))
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            if not self.has_answered:
                raise RuntimeError(
                    f"{self.name} failed on its first move with {cause}. It was given "
                    f"{_DESCRIPTIONS[self.takes]}. To give it something else, set takes to one of "
                    f"{', '.join(get_args(Takes))}"
                ) from error
            self.first_traceback = self.first_traceback or traceback.format_exc()
            return "crash", cause[:300]
        self.has_answered = True
        column = _column(reply, legal, width)
        if column is None:
            return "bad_reply", f"it answered {reply!r:.80}, not a column or a number for each"
        return column

    def _arguments(self, game: Game, supplied: str) -> list[Any]:
        if self.takes == "connectx":
            return [_AttributeDict(each) for each in json.loads(supplied)[: self.arity]]
        if self.takes == "gamestate":
            return list(json.loads(supplied))
        if self.takes == "observation":
            return [game.observation()]
        return [game.array() if self.takes == "array" else game]


class _AttributeDict(dict[str, Any]):
    """A dict whose keys are attributes too, as on Kaggle."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def _predictor(predict: Callable[..., Any]) -> Callable[..., Any]:
    """Asks for the most likely action, among the legal ones if the model can mask them."""
    names = inspect.signature(predict).parameters

    def policy(observation: Any) -> Any:
        options: dict[str, Any] = {"deterministic": True} if "deterministic" in names else {}
        if "action_masks" in names:
            options["action_masks"] = observation["action_mask"].astype(bool)
        answer = predict(observation, **options)
        # Stable-Baselines3 adds the state of a recurrent policy.
        return answer[0] if isinstance(answer, tuple) and len(answer) == 2 else answer

    return policy


def _parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    """Those that can be passed by position."""
    try:
        # A torch module's own signature is (*args, **kwargs).
        parameters = inspect.signature(getattr(function, "forward", function)).parameters.values()
    except (TypeError, ValueError):
        return []
    return [each for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]


def _guess(function: Callable[..., Any]) -> Takes:
    parameters = _parameters(function)
    names = [each.name.lower().replace("_", "") for each in parameters]
    if len(names) > 1 and (
        names[1].startswith("conf") or parameters[1].default is inspect.Parameter.empty
    ):
        return "connectx"
    first = names[0] if names else ""
    return next((takes for starts, takes in _BY_PARAMETER if first.startswith(starts)), "game")


def _column(reply: Any, legal: list[int], width: int) -> int | None:
    """A number is the column. Of a number for each column, the highest legal one counts."""
    if isinstance(reply, Mapping):
        reply = reply.get("Column")
    if hasattr(reply, "tolist"):
        reply = reply.tolist()
    # A batch of one.
    while isinstance(reply, (list, tuple)) and len(reply) == 1:
        reply = reply[0]
    if isinstance(reply, (list, tuple)) and len(reply) == width:
        values = [reply[column] for column in legal]
        are_numbers = all(isinstance(each, (int, float)) and each == each for each in values)
        return legal[values.index(max(values))] if are_numbers else None
    is_whole = isinstance(reply, int) or isinstance(reply, float) and reply.is_integer()
    return int(reply) if is_whole and not isinstance(reply, bool) and abs(reply) < 2**63 else None
