"""Telling others that something has happened."""

from collections.abc import Callable
from typing import Generic, ParamSpec

News = ParamSpec("News")


class Listeners(Generic[News]):
    def __init__(self) -> None:
        self._listeners: list[Callable[News, object]] = []

    def add(self, listener: Callable[News, object]) -> None:
        self._listeners.append(listener)

    def remove(self, listener: Callable[News, object]) -> None:
        if listener in self._listeners:
            self._listeners.remove(listener)

    def tell(self, *args: News.args, **kwargs: News.kwargs) -> None:
        for listener in self._listeners.copy():
            if listener in self._listeners:  # an earlier one may have removed it
                listener(*args, **kwargs)
