"""Holds the three searches against each other on seeded random games."""

import random
import unittest
from functools import cache

from cutoffs import Cutoffs
from negamax import Negamax
from retrograde import Retrograde
from rulebook import ignores_player
from search import Move, Repeated

STATES = 12


def random_game(seed, has_points=False, has_cycles=False):
    dice = random.Random(seed)

    def moves_from(state):
        targets = range(STATES if has_cycles else state)
        count = dice.randrange(4) if targets else 0
        points = range(-3, 4) if has_points else [0]
        return [
            Move(dice.choice(targets), dice.choice(points), again=dice.random() < 0.2)
            for _ in range(count)
        ]

    moves = {(state, player): moves_from(state) for state in range(STATES) for player in (0, 1)}
    ends = {node: dice.randrange(-2, 3) for node in moves}
    return lambda *node: moves[node], lambda *node: ends[node]


def scores(search):
    search.limit = 10**9
    return [search.score(state, player) for state in reversed(range(STATES)) for player in (0, 1)]


def scores_with_a_horizon(moves, stuck, endless):
    """Whoever can force an end can do so within as many moves as there are positions."""

    @cache
    def score(state, player, left):
        if not moves(state, player):
            return stuck(state, player)
        if not left:
            return -endless if player else endless
        return max(
            score(move.state, player, left - 1)
            if move.again
            else -score(move.state, 1 - player, left - 1)
            for move in moves(state, player)
        )

    states = reversed(range(STATES))
    return [score(state, player, 2 * STATES) for state in states for player in (0, 1)]


class Searches(unittest.TestCase):
    def test_cutoffs_change_no_score(self):
        for seed in range(300):
            game = random_game(seed, has_points=True)
            self.assertEqual(scores(Cutoffs(*game)), scores(Negamax(*game)), seed)

    def test_a_score_that_is_only_compared_gives_the_same_answer(self):
        def answer(score):
            return score > 1, score == 0, score <= -2

        for seed in range(300):
            game = random_game(seed, has_points=True)
            cutoffs = Cutoffs(*game)
            cutoffs.limit = 10**9
            expected = answer(scores(Negamax(*game))[0])
            self.assertEqual(cutoffs.score_for_answer(STATES - 1, answer), expected, seed)

    def test_working_backwards_agrees_where_there_is_no_cycle(self):
        for seed in range(300):
            moves, stuck = random_game(seed)
            backwards = Retrograde(moves, stuck, seed % 3 - 1)
            self.assertEqual(scores(backwards), scores(Negamax(moves, stuck)), seed)

    def test_endless_play_has_its_own_score(self):
        repeated = 0
        for seed in range(200):
            moves, stuck = random_game(seed, has_cycles=True)
            endless = seed % 3 - 1
            expected = scores_with_a_horizon(moves, stuck, endless)
            self.assertEqual(scores(Retrograde(moves, stuck, endless)), expected, seed)
            try:
                scores(Negamax(moves, stuck))
            except Repeated:
                repeated += 1
        self.assertGreater(repeated, 150)

    def test_one_memo_serves_both_players_only_if_the_rules_ignore_them(self):
        def in_a_closure(state, player):
            return [state - step for step in (1, 2) if step > player]

        self.assertTrue(ignores_player(lambda state, player: [state - 1]))
        self.assertFalse(ignores_player(lambda state, player: [state - player]))
        self.assertFalse(ignores_player(lambda state, player: [state, player]))
        self.assertFalse(ignores_player(lambda *arguments: [arguments[1]]))
        self.assertFalse(ignores_player(in_a_closure))
        for seed in range(300):
            moves, stuck = random_game(seed, has_points=True)
            game = (
                lambda state, _, moves=moves: moves(state, 0),
                lambda state, _, stuck=stuck: stuck(state, 0),
            )
            self.assertEqual(scores(Cutoffs(*game, True)), scores(Negamax(*game)), seed)
