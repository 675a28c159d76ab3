"""What can be wrong with a rules file, and how to say so."""

from __future__ import annotations


class Wrong(Exception):
    """A breach of the contract, with its line if the traceback cannot tell."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def require(holds: object, message: str) -> None:
    if not holds:
        raise Wrong(message)


def show(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:29]}..{text[-29:]}"
