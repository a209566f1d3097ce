"""The `progress` argument of the long calls."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Union

Progress = Union[bool, Callable[[int, int], object]]


@contextmanager
def reporting(progress: Progress, total: int, unit: str) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with the number that are done."""
    if callable(progress):
        yield lambda done: progress(done, total)
    elif progress:
        from tqdm import tqdm

        with tqdm(total=total, unit=unit) as bar:
            yield lambda done: bar.update(done - bar.n)
    else:
        yield lambda done: None
