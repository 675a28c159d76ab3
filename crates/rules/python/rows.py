"""Guesses which rows of a list `valid` refuses, by showing it one row at a time.

Such an input need not keep to `INPUT`, so an exception only counts as a refusal. Whatever is made
of the guess goes to `valid` again, whole.
"""

from __future__ import annotations

from typing import Any

from rulebook import Rulebook


def admitted_rows(
    book: Rulebook, around: list[Any], columns: list[int], rows: list[list[Any]]
) -> list[bool]:
    """`around` has a value for each parameter, and a row has an item for each of the `columns`."""
    valid = book.functions["valid"]
    arguments = dict(zip(book.parameters, around))
    names = [book.parameters[column] for column in columns]

    def is_admitted(row: list[Any]) -> bool:
        for name, item in zip(names, row):
            arguments[name] = [item]
        try:
            return bool(valid(**arguments))
        except Exception:
            return False

    return list(map(is_admitted, rows))
