"""The pipes to the judge, and reports of failures. See runner/src/instance/wire.rs."""

from __future__ import annotations

import collections
import contextlib
import os
import sys
import types

FILE = "submission.py"
FRAMES_SHOWN = 12
# What the judge has installed, beyond the standard library.
LIBRARIES = ("sortedcontainers", "numpy")

cases = os.fdopen(os.open(os.environ["JUDGE_CASES"], os.O_RDONLY), encoding="utf-8")
replies = os.open(os.environ["JUDGE_REPLIES"], os.O_WRONLY)
# For each name that a failed import would have bound, why it failed.
missing: dict[str, BaseException] = {}


def reply(tag: str, text: str = "") -> None:
    text = (text if tag == "a" else text[:8000]).replace("\0", "\\0")
    os.write(replies, f"{tag}{text}\0".encode(errors="replace"))


def describe(error: BaseException) -> str:
    """Formats the end of a traceback, with the solution's own frames only."""
    import traceback

    last: collections.deque[types.TracebackType] = collections.deque(maxlen=FRAMES_SHOWN)
    entry = error.__traceback__
    while entry is not None:
        if entry.tb_frame.f_code.co_filename == FILE:
            last.append(entry)
        entry = entry.tb_next
    lines = traceback.StackSummary.extract((at.tb_frame, at.tb_lineno) for at in last).format()
    heading = ["Traceback (most recent call last):\n"] if lines else []
    return "".join(heading + lines + traceback.format_exception_only(type(error), error))


def report_lack(error: BaseException) -> bool:
    """Says which module is missing, if the error comes of a failed import."""
    if isinstance(error, NameError):
        error = next((why for name, why in missing.items() if f"'{name}'" in str(error)), error)
    if isinstance(error, ModuleNotFoundError) and error.name in LIBRARIES:
        reply("l", f"{error.name} for {sys.executable}")
    elif isinstance(error, ImportError):
        reply("e", str(error))
    return isinstance(error, ImportError)


def report(error: BaseException) -> None:
    flush()
    if report_lack(error):
        return
    if isinstance(error, MemoryError):
        reply("m", describe(error))
    else:
        reply("c", f"{type(error).__name__}\n{describe(error)}")


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        with contextlib.suppress(Exception):
            if stream is not None:
                stream.flush()
