"""Seeded whole matches, and what holds at every step of them."""

from collections import Counter
from random import Random

import pytest

from showdown_rules import (
    STANDARD_DECK,
    Colour,
    Mode,
    Record,
    Refusal,
    Waiting,
    moves,
    summarise,
    tell,
)
from tests.rules.tables import new_record, next_moves, play_match, random_rules

DECK = Counter(STANDARD_DECK.cards)


def check_all_cards(record):
    current = record.game.round
    if current and current.waiting is not Waiting.DEAL:
        held = [card for hand in current.hands for card in hand]
        assert Counter(held + current.pile + current.discards) == DECK


def check_replays(record):
    again = Record.read(record.text)
    assert again.moves == record.moves
    assert summarise(again.game) == summarise(record.game)
    assert again.game.round.hands == record.game.round.hands
    assert all(tell(again.game.round.history, again.game.names))


def test_the_deck_is_the_printed_one():
    assert DECK.total() == 112
    assert Counter(card.symbol for card in DECK.elements()) == {0: 92, 1: 8, 2: 8, 3: 4}
    assert sum(card.points for card in DECK.elements()) == 360 + 480 + 400 + 160


@pytest.mark.parametrize("players", range(2, 11))
@pytest.mark.parametrize("seed", range(3))
def test_printed_rules(players, seed):
    record = new_record(players)
    play_match(record, Random(seed), lambda: check_all_cards(record))
    (winner,) = record.game.winners
    assert record.game.scores[winner] >= 500
    check_replays(record)


@pytest.mark.parametrize("seed", range(150))
def test_any_house_rules_with_leavers(seed):
    rng = Random(seed)
    players = 2 + seed % 9
    record = new_record(players, random_rules(rng, players))
    play_match(record, rng, lambda: check_all_cards(record), leaving=0.002 * (seed % 2))
    check_replays(record)


@pytest.mark.parametrize("seed", range(30))
def test_any_house_rules_at_a_real_table(seed):
    rng = Random(seed)
    players = 2 + seed % 9
    record = new_record(players, random_rules(rng, players), Mode.TABLE)
    check_replays(play_match(record, rng, leaving=0.004))


def any_move(game, rng):
    seat, other = rng.choice(game.seats), rng.choice(game.seats)
    if game.round.turn is not None and rng.random() < 0.6:
        seat = game.round.turn
    card = rng.choice(game.round.hands[seat] or STANDARD_DECK.cards)
    colour = rng.choice(list(Colour))
    return rng.choice(
        [
            moves.Play(seat, card),
            moves.Play(seat, card, colour),
            moves.Play(seat, card, colour, rng.randrange(5), other),
            moves.Play(seat, card, under=(rng.choice(game.round.hands[seat] or [card]),)),
            moves.Draw(seat),
            moves.Pass(seat),
            moves.Catch(seat, other),
            moves.Challenge(seat),
            moves.NameColour(seat, colour),
            moves.Verdict(seat, moves.Result.WINS),
        ]
    )


@pytest.mark.parametrize("seed", range(20))
def test_a_move_that_is_not_listed_is_refused_and_changes_nothing(seed):
    rng = Random(seed)
    record = new_record(4, random_rules(rng, 4))
    game = record.game
    refused = 0
    while game.waiting_for is not Waiting.NOTHING and len(record.moves) < 400:
        for move in next_moves(game, rng):
            record.push(move)
        for move in [any_move(game, rng) for _ in range(4)]:
            if move not in game.legal_moves() + game.interruptions(move.seat):
                before = vars(game.round.copy()), record.text
                with pytest.raises(Refusal):
                    record.push(move)
                assert (vars(game.round), record.text) == before
                refused += 1
    assert refused > 20


def test_rewinding_gives_back_the_earlier_text_and_state():
    record, rng, seen = new_record(3), Random(1), []
    play_match(
        record, rng, lambda: seen.append((len(record.moves), record.text, summarise(record.game)))
    )
    for length, text, summary in seen[::-37]:
        record.rewind(length)
        assert (record.text, summarise(record.game)) == (text, summary)
