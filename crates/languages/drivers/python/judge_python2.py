"""The little of Python 2 that solutions use, on Python 3."""

from __future__ import annotations

import ast
import itertools
import re
import string
from collections.abc import Callable
from typing import Any

from judge_pipes import FILE, reply

OLD_NAMES = ("xrange", "raw_input", "unichr")
NEW_SYNTAX = (ast.JoinedStr, ast.NamedExpr, ast.Nonlocal)
# Signs of code that provides for both versions.
PORTABLE = re.compile(r"\b(version_info|NameError|six\b|def xrange|(xrange|raw_input) *=)")
RENAMED = {"iteritems": "items", "iterkeys": "keys", "itervalues": "values", "maxint": "maxsize"}
PRINT_STATEMENT = re.compile(
    r"""(?m)((?:^|[:;]) *)print +(?![ (=])((?:"[^"\n]*"|'[^'\n]*'|[^#;\n])+)"""
)


def parse(text: str) -> tuple[ast.Module, bool]:
    """Parses either version, and says whether it can only be Python 2."""
    try:
        tree = ast.parse(text, FILE)
    except SyntaxError:
        return ast.parse(PRINT_STATEMENT.sub(r"\1print(\2)", text.expandtabs()), FILE), True
    return tree, has_old_names(tree) and not PORTABLE.search(text)


def has_old_names(tree: ast.Module) -> bool:
    """Whether the code uses names that only Python 2 has, and no syntax that it lacks."""
    nodes = list(ast.walk(tree))
    old = any(isinstance(node, ast.Name) and node.id in OLD_NAMES for node in nodes)
    old |= any(isinstance(node, ast.Attribute) and node.attr in RENAMED for node in nodes)
    new = any(getattr(node, "annotation", None) or isinstance(node, NEW_SYNTAX) for node in nodes)
    return old and not new


def restore_names(tree: ast.Module, scope: dict[str, Any]) -> None:
    """Supplies the names that Python 3 dropped."""
    scope.update(xrange=range, raw_input=input, unichr=chr, long=int)
    scope["cmp"] = lambda left, right: (left > right) - (left < right)
    vars(string).update(lowercase=string.ascii_lowercase, uppercase=string.ascii_uppercase)
    vars(itertools).update(izip=zip, imap=map, ifilter=filter, izip_longest=itertools.zip_longest)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            node.attr = RENAMED.get(node.attr, node.attr)


class Divisor:
    """The right side of Python 2's `/`, which rounds down between integers."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __rtruediv__(self, left: Any) -> Any:
        whole = isinstance(left, int) and isinstance(self.value, int)
        return left // self.value if whole else left / self.value


def restore_meanings(tree: ast.Module, scope: dict[str, Any]) -> None:
    """Restores the meanings that Python 3 changed without a word."""

    def eager(lazy: Callable[..., Any]) -> Callable[..., list[Any]]:
        return lambda *arguments: list(lazy(*arguments))

    def divisor(value: ast.expr) -> ast.expr:
        call = ast.Call(ast.Name("judge_divisor", ast.Load()), [value], [])
        return ast.fix_missing_locations(ast.copy_location(call, value))

    reply("n", "taken for Python 2, and run on Python 3 with the older meanings")
    scope.update(filter=eager(filter), map=eager(map), range=eager(range), zip=eager(zip))
    scope["judge_divisor"] = Divisor
    nodes = list(ast.walk(tree))
    if any(isinstance(node, ast.alias) and node.name == "division" for node in nodes):
        return
    for node in nodes:
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            node.right = divisor(node.right)
        elif isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Div):
            node.value = divisor(node.value)
