"""The opponent in one game against a program, and the referee of that game."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Hashable
from itertools import islice
from typing import Any

from faults import Wrong, show
from game import Game
from search import Move, OverBudget
from vocabulary import Interactive, words

# The moves that may be listed in one game. Beyond that it is given up, unjudged.
MOST_LISTED = 1_000_000
# Play is endless once it has come to one position so often.
REPEATS = 20


class Foul(BaseException):
    """The program has failed: the cause, and the details."""


class TooLarge(BaseException):
    pass


class Match:
    """Scores are the program's, unless they are said to be the first player's."""

    def __init__(self, game: Game, play: Interactive, plan: dict[str, Any]) -> None:
        self.game = game
        self.play = play
        self.plan = plan
        self.random = random.Random(plan["seed"])
        self.state: Hashable = game.start
        self.mover = 0
        self.side = play.player if isinstance(play.player, int) else None
        self.points: float = 0
        self.listed = 0
        self.visits: Counter[tuple[Hashable, int]] = Counter()
        # The moves of the position, how many the opponent had at each turn, and its last ones.
        self.options: list[Move] = []
        self.widths: list[int] = []
        self.said: list[str] = []
        self.ending: str | None = None
        # The first player's score by minimax, for as long as that can follow.
        self.value = self.attempt(lambda: game.search.score(game.start, 0))

    def attempt(self, search: Any) -> Any:
        try:
            return search()
        except (OverBudget, RecursionError):
            self.value = None
            return None

    def hear(self, line: str | None) -> dict[str, Any]:
        """Takes the program's line, if it has had a turn, and plays on to its next."""
        self.said = []
        foul = None
        try:
            if line is not None and self.side is None:
                self.choose(line)
            elif line is not None:
                self.make(self.judged_move(line))
            if self.side is not None:
                self.play_on()
        except Foul as error:
            foul = error.args
        except TooLarge:
            self.ending = "TooLarge"
        farewell = self.play.end if self.ending and self.mover != self.side else None
        widths = self.widths if self.ending or foul else []
        told = {"replies": self.said, "farewell": farewell, "widths": widths}
        return {**told, "ending": self.ending, "foul": foul}

    def key(self, text: str) -> str:
        return words(text).lower() if self.plan["ignores_case"] else words(text)

    def own(self, score: float, player: int = 0) -> float:
        """A score of this player, as the program's."""
        return score if player == self.side else -score

    def choose(self, line: str) -> None:
        assert not isinstance(self.play.player, int)
        sides = [self.key(word) for word in self.play.player]
        if self.key(line) not in sides:
            wanted = " or ".join(map(repr, self.play.player))
            raise Foul("no choice of side", f"It had to print {wanted}, and printed {show(line)}.")
        self.side = sides.index(self.key(line))
        values = self.possible_values(0) if self.value is None else [self.value]
        if values and all(self.own(value) < 0 for value in values):
            better = self.play.player[1 - self.side]
            raise Foul("it chose the worse side", f"{better!r} would have kept the game.")

    def judged_move(self, line: str) -> Move:
        said = self.key(line)
        move = next((move for move in self.options if self.key(self.name(move)) == said), None)
        if move is None:
            some = ", ".join(repr(self.name(move)) for move in self.options[:5])
            legal = f"The moves from {show(self.state)} include {some}."
            raise Foul("an illegal move", f"{show(line)} is no move here. {legal}")
        if self.value is not None:
            self.attempt(lambda: self.must_keep(move))
        return move

    def must_keep(self, move: Move) -> None:
        assert self.value is not None
        due = self.own(self.value)
        left = self.points + self.game.score_after(move, self.mover)
        if left < due - 1e-9:
            better = self.name(self.game.best_moves(self.state, self.mover)[0])
            raise Foul(
                "it gave the game away",
                f"It was due a score of {due}, and after {self.name(move)!r} it can count on only "
                f"{left}. {better!r} would have kept it.",
            )

    def name(self, move: Move) -> str:
        if move.label is None:
            advice = "with `PLAY`, each move needs a label, as in `yield move(state, label=2)`"
            raise Wrong(advice, self.game.book.line_of("moves"))
        return words(move.label)

    def make(self, move: Move) -> None:
        self.points += self.own(move.points, self.mover)
        self.state = move.state
        self.mover = self.mover if move.again else 1 - self.mover

    def moves_of(self, state: Hashable, player: int) -> list[Move]:
        listed = islice(self.game.search.moves(state, player), MOST_LISTED - self.listed + 1)
        moves = [move if type(move) is Move else Move(move) for move in listed]
        self.listed += len(moves) + 1
        if self.listed > MOST_LISTED:
            raise TooLarge
        return moves

    def play_on(self) -> None:
        endless = self.game.book.endless
        while True:
            self.options = self.moves_of(self.state, self.mover)
            self.visits[self.state, self.mover] += 1
            if not self.options:
                last = self.game.search.stuck(self.state, self.mover)
                return self.finish("Over", self.points + self.own(last, self.mover))
            if endless is not None and self.visits[self.state, self.mover] >= REPEATS:
                return self.finish("Endless", self.own(endless))
            if self.mover == self.side:
                return None
            reply = self.reply()
            self.widths.append(len(self.options))
            self.said.append(self.name(reply))
            self.make(reply)

    def reply(self) -> Move:
        """What the plan says, for as far as it goes, and after that a move in its style."""
        turn = len(self.widths)
        for rehearsed in self.plan["replies"][turn : turn + 1]:
            for move in self.options:
                if self.name(move) == rehearsed:
                    return move
        style = self.plan["style"]
        if style == "Every":
            index: int = (self.plan["path"][turn:] or [0])[0]
            return self.options[index % len(self.options)]
        if style == "Mixed":
            style = self.random.choice(["Perfect", "Stubborn", "Random"])
        best: list[Move] | None = None
        if self.value is not None and style != "Random":
            best = self.attempt(lambda: self.game.best_moves(self.state, self.mover))
        if best and style == "Stubborn":
            return max(self.random.sample(best, min(len(best), 16)), key=self.resistance)
        return self.random.choice(best or self.options)

    def resistance(self, move: Move) -> tuple[int, int]:
        """How far the end is after a move, if the search knows, and how many moves are left."""
        mover = self.mover if move.again else 1 - self.mover
        return self.game.search.distance(move.state, mover), len(self.moves_of(move.state, mover))

    def finish(self, ending: str, score: float) -> None:
        self.ending = ending
        values = self.possible_values(self.own(score)) if self.value is None else [self.value]
        if values and all(score < self.own(value) - 1e-9 for value in values):
            due = min(map(self.own, values))
            cause = "it never ends the game" if ending == "Endless" else "it fell short"
            raise Foul(cause, f"It was due a score of {due}, and got {score}.")

    def possible_values(self, reached: float) -> list[float]:
        """Beyond minimax, the first player's scores that would lead to the judge's answer."""
        truth = self.plan["truth"]
        candidates = [reached, -1, 0, 1, *([truth] if type(truth) is int else [])]
        return [score for score in candidates if truth is not None and self.gives(score, truth)]

    def gives(self, score: float, truth: object) -> bool:
        try:
            return bool(self.game.book.call("answer", self.game.values, score) == truth)
        except (Exception, OverBudget):  # `answer` need not take a score that cannot come up.
            return False
