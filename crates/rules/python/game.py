"""Plays one input: with which search and memo, within what budget, and for which question."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from cutoffs import Cutoffs
from faults import Wrong, show
from grundy import Grundy
from leaks import Leaks
from negamax import Negamax
from retrograde import Retrograde
from rulebook import Rulebook, checked, plain
from search import Move, Moves, OverBudget, Repeated, Search
from sums import change, each_part

# A move takes time and memory in proportion to its state. It counts again for each so many items.
ITEMS_A_MOVE = 64
# A shared memo is begun afresh once it has so many states for one player.
MOST_STATES = 1_000_000


class Game:
    """One input, ready to be searched."""

    def __init__(
        self, book: Rulebook, values: list[Any], passed: list[Any], start: Hashable, search: Search
    ) -> None:
        self.book = book
        self.values = values
        self.start = start
        self.search = search
        # A move in a sum copies one part, unless the search plays the whole.
        copied = next(iter(each_part(start)), None) if isinstance(search, Grundy) else start
        self.cost_of_a_move = cost_of_a_move(copied, passed)
        self.moves_before = search.moves_made

    def allow(self, budget: int) -> None:
        self.search.limit = self.moves_before + int(budget / self.cost_of_a_move)

    def moves_made(self) -> int:
        return self.search.moves_made - self.moves_before

    def answer(self) -> Any:
        def answer(score: Any) -> Any:
            return plain(self.book.call("answer", self.values, score), "`answer` must return")

        return self.search.score_for_answer(self.start, answer)

    def score_after(self, move: Move, player: int) -> float:
        if move.again:
            return move.points + self.search.score(move.state, player)
        return move.points - self.search.score(move.state, 1 - player)

    def best_moves(self, state: Hashable, player: int) -> list[Move]:
        best = self.search.score(state, player)
        moves = checked(self.search.moves)(state, player)
        return [move for move in moves if self.score_after(move, player) == best]

    def play(self) -> dict[str, Any]:
        """A game in which each player makes the first of their best moves."""
        score = self.search.score(self.start, 0)
        state, player = self.start, 0
        turns: list[dict[str, Any]] = []
        met: dict[tuple[Hashable, int], int] = {}
        while (state, player) not in met and (moves := self.best_moves(state, player)):
            met[state, player] = len(turns)
            options = [(move, player if move.again else 1 - player) for move in moves]
            # The player who is behind holds out for as long as they can.
            choose = max if self.search.score(state, player) < 0 else min
            move, mover = choose(
                options, key=lambda pair: self.search.distance(pair[0].state, pair[1])
            )
            label = None if move.label is None else str(move.label)
            points = str(move.points)
            after = {"to": show(move.state), "change": change(state, move.state)}
            turns.append({"player": player, "label": label, "points": points, **after})
            state, player = move.state, mover
        repeats = met.get((state, player))
        stuck = None if repeats is not None else str(self.search.stuck(state, player))
        end = {"player": player, "stuck": stuck, "repeats": repeats}
        line = {"turns": turns, "end": end, "score": str(score)}
        return {"start": show(self.start), "numbers": self.numbers(), **line}

    def extent_of_sum(self) -> dict[str, Any]:
        result = {"answer": self.answer(), "score": self.search.score(self.start, 0)}
        assert isinstance(self.search, Grundy)
        numbers = self.search.numbers.values()
        return {**result, "parts": len(numbers), "greatest_number": max(numbers, default=0)}

    def numbers(self) -> list[tuple[str, int]]:
        """The Grundy number of each part at the start, if the game has parts."""
        if not isinstance(self.search, Grundy):
            return []
        return [(show(part), self.search.number(part)) for part in each_part(self.start)]


class Table:
    """Starts games, and keeps the memos that they share."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.leaks = Leaks(book)
        # For each method and name of a memo, its search and the inputs that its moves were given.
        self.shared: dict[tuple[str, str | None], tuple[Search, list[Any]]] = {}
        self.game: Game | None = None

    def begin(
        self, values: list[Any], method: str, memo: str | None, careful: bool = False
    ) -> Game:
        start = self.book.start(values)
        self.leaks.check(start, values)
        passed = self.book.passed_values(values)
        shares = memo is not None and self.leaks.may_share and not careful
        search, passed_before = self.shared.get((method, memo if shares else None), (None, None))
        if search is None or passed != passed_before or max(map(len, search.memo)) > MOST_STATES:
            moves = self.book.moves(values)
            search = self.new_search(method, checked(moves) if careful else moves, values)
            if shares:
                self.shared[method, memo] = search, passed
        self.game = Game(self.book, values, passed, start, search)
        return self.game

    def new_search(self, method: str, moves: Moves, values: list[Any]) -> Search:
        stuck = self.book.stuck(values)
        if self.book.endless is not None:
            return Retrograde(moves, stuck, self.book.endless)
        if method == "cutoffs":
            return Cutoffs(moves, stuck, self.book.is_impartial)
        if method == "grundy":
            return Grundy(moves, stuck, self.book.moves_of_a_part(values))
        search = Negamax(moves, stuck)
        if method == "deep" and self.book.is_impartial:
            # It stands in for the search with cut-offs, which has one memo for both players too.
            search.memo = (search.memo[0], search.memo[0])
        return search

    def current(self, name: str) -> Game:
        if self.game is None or self.book.current not in ("answer", "accept"):
            raise Wrong(f"`{name}` works only inside `answer` and `accept`, and needs `moves`")
        if self.game.search.limit <= self.game.moves_before:
            # Even to list the moves of an input that gets none might take for ever.
            raise OverBudget
        return self.game

    def score_of(self, state: Hashable, player: int = 0) -> float:
        return self.current("score_of").search.score(self.book.as_state(state), player)

    def best_moves(self, state: Hashable, player: int = 0) -> list[Move]:
        return self.current("best_moves").best_moves(self.book.as_state(state), player)


def repetition(repeated: Repeated, line: int | None) -> Wrong:
    return Wrong(
        f"the state {show(repeated.args[0])} can come round again, so play may not end. If that is "
        "meant, set `ENDLESS` to the first player's score for such play",
        line,
    )


def cost_of_a_move(state: Hashable, passed: list[Any]) -> float:
    # Looking an input up is cheaper than copying a state.
    return 1 + (extent(state) + sum(map(extent, passed)) / 4) / ITEMS_A_MOVE


def extent(value: object) -> int:
    """About how many items a value has, judging by the first of each long list."""
    if not isinstance(value, (tuple, list)):
        return len(value) if isinstance(value, frozenset) else len_of_text(value) // 8
    if len(value) > 8:
        return len(value) * (1 + extent(value[0]))
    return len(value) + sum([extent(item) for item in value if type(item) is not int])


def len_of_text(value: object) -> int:
    return len(value) if isinstance(value, (str, bytes)) else 0
