"""Hands a solution's output to the file's `accept`, a word at a time."""

from __future__ import annotations

import re
from typing import Any

from faults import Wrong
from rulebook import Rulebook


class Words:
    """The words of a text, which are never all held at once."""

    def __init__(self, text: str) -> None:
        self.matches = re.finditer(r"\S+", text)
        self.ran_out = False
        # Where letter case does not matter, the spelling that `accept` is to see.
        self.spellings: dict[str, str] = {}

    def __iter__(self) -> Words:
        return self

    def __next__(self) -> str:
        match = next(self.matches, None)
        if match is None:
            self.ran_out = True
            raise StopIteration
        return self.spellings.get(match[0].lower(), match[0])


def objection(book: Rulebook, words: Words, expected: Any, values: list[Any]) -> str | None:
    """Why the next words are no right answer, if they are not."""
    try:
        is_right = book.call("accept", values, words, expected)
    except (StopIteration, RuntimeError, ValueError) as error:
        # Inside a generator, `StopIteration` turns into a `RuntimeError`.
        if words.ran_out:
            return "it has too few words"
        if not isinstance(error, ValueError):
            raise
        return f"`accept` cannot read it: {str(error)[:120]}"
    if is_right is None:
        raise Wrong("`accept` must return True or False, but it returned None")
    return None if is_right else "`accept` returns False for it"
