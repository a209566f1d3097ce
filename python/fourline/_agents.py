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
    (("game",), "game"),
    (("obs",), "observation"),
    (("array", "board", "grid"), "array"),
]
# The usual names of a Kaggle agent's second parameter, without underscores.
_CONFIGURATION = ("", "c", "cfg", "conf", "config", "configuration")


class Agent:
    """A function, or an object with `predict` as in Stable-Baselines3, as a match's player."""

    def __init__(self, agent: Any, takes: Takes | None) -> None:
        if takes is not None and takes not in get_args(Takes):
            raise ValueError(f"takes must be one of {', '.join(get_args(Takes))}, not {takes!r}")
        self.name: str = getattr(agent, "__name__", type(agent).__name__).strip("<>")
        self.player, self.is_model = agent, hasattr(agent, "predict")
        if not self.is_model and (not callable(agent) or inspect.isclass(agent)):
            raise TypeError(
                "an agent or an opponent is a function, an object with predict, or a level's name, "
                f"not {agent!r}"
            )
        self.takes = takes or ("observation" if self.is_model else _guess(self.name, agent))
        self.arity = 1 if len(_parameters(agent)) == 1 else 2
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
            given = self._arguments(game, supplied)
            reply = _predict(self.player, given[0], game) if self.is_model else self.player(*given)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            if not self.has_answered:
                raise RuntimeError(
                    f"{self.name} failed on its first move with {cause}. It was given "
                    f"{_DESCRIPTIONS[self.takes]}. For another form, wrap it in a function whose "
                    "parameter is named game, array, observation or gamestate"
                ) from error
            self.first_traceback = self.first_traceback or traceback.format_exc()
            return "crash", cause[:300]
        column = _column(reply, legal, width)
        if column is None:
            cause = f"it answered {reply!r:.80}, not a column or a number for each"
            if not self.has_answered:
                raise RuntimeError(f"{self.name} failed on its first move: {cause}")
            return "bad_reply", cause
        self.has_answered = True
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


def _predict(model: Any, seen: Any, game: Game) -> Any:
    """Asks for the most likely action, among the legal ones if the model can mask them."""
    names = inspect.signature(model.predict).parameters
    options: dict[str, Any] = {"deterministic": True} if "deterministic" in names else {}
    if "action_masks" in names:
        options["action_masks"] = game.observation()["action_mask"].astype(bool)
    return model.predict(seen, **options)


def _parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    """Those that can be passed by position."""
    try:
        # A torch module's own signature is (*args, **kwargs).
        parameters = inspect.signature(getattr(function, "forward", function)).parameters.values()
    except (TypeError, ValueError):
        return []
    return [each for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]


def _guess(name: str, function: Callable[..., Any]) -> Takes:
    parameters = _parameters(function)
    if not parameters:
        return "game"
    first, *others = (each.name.lower().replace("_", "") for each in parameters)
    named = next((takes for starts, takes in _BY_PARAMETER if first.startswith(starts)), None)
    if parameters[0].annotation in (Game, "Game", "fourline.Game"):
        named = "game"
    if others and others[0] in _CONFIGURATION and named not in ("game", "gamestate"):
        return "connectx"
    if others and parameters[1].default is inspect.Parameter.empty:
        raise TypeError(
            f"{name} needs a second argument, {parameters[1].name}. Wrap it in a function of one "
            'Game, or set takes="connectx" if that is Kaggle\'s configuration'
        )
    return named or "game"


def _column(reply: Any, legal: list[int], width: int) -> int | None:
    """A number is the column. Of a number for each column, the highest legal one counts."""
    # Stable-Baselines3 adds the state of a recurrent policy.
    if isinstance(reply, tuple) and len(reply) == 2:
        reply = reply[0]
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
