"""What a bot expects of a card is what the game then does with it."""

from random import Random

import pytest

from showdown.bots import View
from showdown.bots.what_if import Position
from showdown_rules import Waiting, moves
from showdown_rules.effects import Swapped
from tests.bots.positions import view_of
from tests.rules.tables import new_record, next_moves, random_rules


@pytest.mark.parametrize("seed", range(12))
def test_the_outcome_agrees_with_the_game(seed):
    rng, players = Random(seed), 2 + seed % 4
    # A position does not know who has a turn to miss for an earlier duel.
    rules = random_rules(rng, players).with_changes({"duel-loser-skips": "off", "rounds": 99})
    record, compared = new_record(players, rules), 0
    game = record.game
    while compared < 100:
        for move in next_moves(game, rng):
            if not isinstance(move, moves.Play):
                record.push(move)
                continue
            view, told = View.of(game, move.seat), len(game.round.history)
            outcome = Position.of(view, view.colour).after(move)
            record.push(move)
            after = game.round.copy()
            assert outcome.duel == after.duel
            for swap in (event for event in after.history[told:] if isinstance(event, Swapped)):
                assert outcome.hand_from == swap.other
            after.call_off_duel()
            if after.stack:
                assert outcome.stopped == after.turn
            elif after.waiting is not Waiting.PILE:
                assert outcome.position.turn == after.turn
            compared += 1


@pytest.mark.parametrize(
    ("hand", "rules", "guilty"),
    [("w+4 r3", "challenge on", True), ("w+4 g3", "challenge on", False), ("w+4 r3", "", None)],
)
def test_a_challenge_is_tried_too(hand, rules, guilty):
    view = view_of(f"{hand} / g4", rules=rules)
    outcome = Position.of(view, view.colour).after(view.plays[0])
    assert (outcome.guilty, outcome.position.drawn_by(1)) == (guilty, 4)
