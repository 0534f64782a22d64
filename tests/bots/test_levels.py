"""How each level plays, duels and minds its UNO calls."""

from dataclasses import replace
from random import Random
from statistics import median

import pytest

from bench.opponents import CoinMatch, RuleAgent
from showdown.bots import advise, make_bot, reaction_ms
from showdown.bots.memory import Memory
from showdown.bots.plans import MAX_RUNS, Planner
from showdown.bots.reflexes import REFLEXES, duel_chance
from showdown.simulation.bot_match import BotMatch
from showdown_rules import BOT_LEVELS, Colour, Duel, Game, Mode, Player, Setup, parse_card
from showdown_rules.cards import ALL_CARDS
from showdown_rules.moves import Catch, Challenge, Draw, NameColour, Play, Result, Uno
from tests.bots.positions import mixed_table, view_of
from tests.rules.tables import random_rules

levels = pytest.mark.parametrize("level", BOT_LEVELS)
thinkers = pytest.mark.parametrize("level", ["normal", "hard"])


def choice(level, view):
    return make_bot(level, Random(0)).choose(view)


def with_head_starts(view, *ms):
    players = (replace(p, head_start_ms=n) for p, n in zip(view.players, ms, strict=True))
    return replace(view, players=tuple(players))


def of_colour(colour):
    return [card for card in ALL_CARDS if card.colour is colour]


class AdvisedMatch(BotMatch):
    def take_turn(self, view):
        if view.seat == 0:
            move, reason = advise(view, self.rng)
            assert move == choice("hard", view)
            assert 10 < len(reason) < 70
        return super().take_turn(view)


@pytest.mark.parametrize("seed", range(27))
def test_bots_finish_a_round_at_any_table_under_any_house_rules(seed):
    players = 2 + seed % 9
    table = mixed_table(players, random_rules(Random(seed), players), seed, AdvisedMatch)
    winner = table.play_round()
    assert table.game.round.hands[winner] == []


def test_hard_bots_do_not_wait_for_each_other_for_ever():
    setup = Setup(Mode.SCREEN, (Player("A", "hard"), Player("B", "hard")))
    for seed in range(15):
        rng = Random(seed)
        table = BotMatch(Game(setup), [make_bot("hard", rng)] * 2, rng)
        table.play_round()
        assert table.turns < 1000


def test_hard_beats_a_sensible_player_on_cards_alone():
    setup, rounds, won = Setup(Mode.SCREEN, (Player("A"), Player("B"))), 150, 0
    for seed in range(rounds):
        rng, seat = Random(seed), seed % 2
        bots = [make_bot("hard", rng), RuleAgent(rng)]
        won += CoinMatch(Game(setup), bots[::-1] if seat else bots, rng).play_round() == seat
    assert won / rounds > 0.57


# Choices


@levels
def test_a_wild_names_the_colour_held(level):
    assert choice(level, view_of("w g3 g4 g6 / b1")).colour is Colour.GREEN
    first = view_of("g3 g4 g6 b7 / b1 b2 b3", pile="w y8 y7")
    assert choice(level, first) == NameColour(0, Colour.GREEN)


@thinkers
def test_a_wild_is_kept_while_another_card_fits(level):
    assert choice(level, view_of("w r3 g4 g6 / b1 b2 b3 b4 b6")).card.name == "r3"


@thinkers
@pytest.mark.parametrize("others", ["b1", "b1 / y1 y2 y3 y4"])
def test_a_player_with_one_card_is_stopped(level, others):
    assert choice(level, view_of(f"r3 r4 r+2 g6 / {others}")).card.name == "r+2"


@levels
@pytest.mark.parametrize("others", ["b1 b2 b3", "b1 b2 b3 / y1 y2 y3"])
def test_the_load_of_a_duel_follows_the_chance(level, others):
    view = view_of(f"ws g3 g4 / {others}", rules="must-play on")
    rest = len(view.others)
    assert choice(level, with_head_starts(view, 300, *[0] * rest)).cards == 3
    assert choice(level, with_head_starts(view, 0, *[300] * rest)).cards == 1


@levels
def test_the_slower_opponent_is_picked_but_never_a_partner(level):
    hands = "ws g3 g4 / b1 b2 b3 / y1 y2 y3 / g1 g2 g6"
    view = with_head_starts(view_of(hands, rules="must-play on"), 150, 300, 0, 100)
    assert choice(level, view).opponent == 2
    assert choice(level, replace(view, partner=2)).opponent == 3


@levels
def test_a_seven_takes_the_shortest_hand(level):
    hands = "r7 g3 g4 g6 b8 / b1 b2 b3 b4 / y1 / g1 g2 g8"
    assert choice(level, view_of(hands, rules="seven-zero on")).opponent == 2


@thinkers
def test_a_short_hand_is_not_swapped_away(level):
    view = view_of("r7 r3 g4 / b1 b2 b3 b4 b6 b7 b8 b9", rules="seven-zero on")
    assert choice(level, view).card.name == "r3"


@levels
@pytest.mark.parametrize("more", ["", " / y1 y2 y3"])
def test_a_stack_is_passed_on(level, more):
    hands = f"r+2 g3 g4 g6 / b+2 b2 b3 b4{more}"
    view = view_of(hands, "Ann: r+2", seat=1, rules="stacking same")
    assert choice(level, view) == Play(1, parse_card("b+2"))


@levels
@pytest.mark.parametrize("card", ["r3", "r0*3", "w", "w+4", "ws"])
def test_a_last_card_is_played(level, card):
    assert isinstance(choice(level, view_of(f"{card} / b1 b2 b3 b4")), Play)


@levels
def test_cards_of_one_number_go_down_together(level):
    view = view_of("r7 g7 b7 y9 y8 / g4 g5 g6", rules="multiples on")
    assert len(choice(level, view).all_cards) == 3


@levels
def test_uno_is_called_before_several_cards_that_leave_one(level):
    view = view_of("r7 g7 y9 / g4 g5 g6", rules="multiples on")
    assert make_bot(level, Random(0)).take_turn(view)[0] == Uno(0)


@thinkers
def test_a_number_is_kept_when_only_a_number_goes_out(level):
    hands = "r3 w / g4 g5 g6 g7"
    assert choice(level, view_of(hands)).card.number
    assert choice(level, view_of(hands, rules="last-card number")).card.wild


@levels
def test_no_bot_risks_a_false_catch(level):
    view = view_of("r3 g3 b3 / g4", rules="false-catch 2")
    assert Catch(0, 1) in view.interruptions
    assert not any(make_bot(level, Random(seed)).interrupt(view) for seed in range(20))


def test_hard_finds_a_run_that_goes_out():
    view = view_of("r9 rs gs g+2 w+4 / b1")
    move, reason = advise(view)
    assert reason == "You can play your whole hand from here"
    assert move.card.name != "r9"


def test_hard_remembers_which_colour_a_player_drew_on():
    lines = "Ann: r3", "Bo: draw", "Bo: pass"
    for first, lacking in (("r5", Colour.RED), ("g5", Colour.GREEN)):
        opening = lacking.letter + "3"
        hands = f"{opening} w r8 g8 / b1"
        view = view_of(hands, f"Ann: {opening}", *lines[1:], pile=f"{first} y7 y6")
        memory = Memory(view)
        assert memory.chance_holds(1, of_colour(lacking)) == 0
        assert memory.chance_holds(1, of_colour(Colour.BLUE)) > 0.4
        wilds = tuple(play for play in view.plays if play.card.wild)
        assert choice("hard", replace(view, moves=wilds)).colour is lacking


def test_what_is_known_of_a_hand_moves_with_it():
    lines = "Ann: r3", "Bo: draw", "Bo: pass", "Cy: r7 Bo"
    memory = Memory(view_of("r3 g8 g9 / b1 b2 / r7 y1 y2", *lines, rules="seven-zero on"))
    assert memory.chance_holds(2, of_colour(Colour.RED)) == 0
    assert memory.chance_holds(1, of_colour(Colour.RED)) > 0


def test_hard_does_not_challenge_a_player_known_to_lack_the_colour():
    lines = "Ann: draw", "Ann: w+4 blue"
    options = {"seat": 1, "rules": "challenge on", "pile": "r5 w+4 y1 y2 y3 y4 y6 y7"}
    view = view_of("g1 g2 g3 g4 g6 g7 g8 / y1 y2 y3", *lines, **options)
    assert Challenge(1) in view.moves
    assert choice("hard", view) == Draw(1)


def test_the_search_is_bounded_by_work_however_many_runs_a_hand_has():
    stoppers = " ".join(f"{c}{rank}" for c in "rgby" for rank in ("s", "r", "+2", "s", "r", "+2"))
    view = view_of(f"{stoppers} w w+4 ws r1 r2 r3 / b1")
    assert len(Planner(view).plans(view.moves)) < 3 * MAX_RUNS + len(view.moves)


@pytest.mark.parametrize(
    ("hands", "reason"),
    [
        ("g3 g4 / b1 b2", "Nothing in your hand fits"),
        ("r3 g4 g6 / b1 b2", "It is the only card that you can play"),
        ("w r3 g4 g6 / b1 b2 b3 b4 b6", "It saves a wild for when you need it"),
        ("r3 r4 r+2 g6 / b1 / y1 y2 y3 y4", "It holds up the next player"),
        ("r2*2 / b1 b2", "It is your last card: win the duel to go out"),
    ],
)
def test_a_hint_says_why(hands, reason):
    assert advise(view_of(hands)).reason == reason


# Reflexes


@levels
def test_uno_is_mostly_called_and_sometimes_forgotten(level):
    bot, view = make_bot(level, Random(1)), view_of("r3 g4 / b1 b2", rules="must-play on")
    turns = [bot.take_turn(view) for _ in range(2000)]
    play = Play(0, parse_card("r3"))
    assert turns.count([play]) + turns.count([Uno(0), play]) == len(turns)
    assert turns.count([play]) / len(turns) == pytest.approx(REFLEXES[level].forgets_uno, rel=0.5)


@levels
def test_interruptions(level):
    def tried(*position, **options):
        bot, view = make_bot(level, Random(1)), view_of(*position, **options)
        return {bot.interrupt(view) for _ in range(200)}

    forgot = "r3 g4 / b1 b2 / y1 y2 / r3 g1 g2", "Ann: r3"
    assert tried(*forgot, seat=0) == {Uno(0), None}
    assert tried(*forgot, seat=1) == {Catch(1, 0), None}
    assert tried(*forgot, seat=2, rules="teams on") == {None}
    jump = tried(*forgot, "Ann: uno", seat=3, rules="jump-in on")
    assert jump == {Play(3, parse_card("r3")), None}


@levels
def test_reaction_times_are_human(level):
    rng = Random(1)
    times = [reaction_ms(level, rng) for _ in range(5000)]
    fair = [time for time in times if time >= 0]
    assert 100 < min(fair) < max(fair) < 1200
    assert median(fair) == pytest.approx(REFLEXES[level].median_ms, rel=0.03)
    assert 1 - len(fair) / len(times) == pytest.approx(REFLEXES[level].presses_early, rel=0.3)


@pytest.mark.parametrize(
    "players",
    [
        (Player("A", "hard"), Player("B", "normal")),
        (Player("A", "easy", 200), Player("B", "hard")),
        (Player("A", "normal"), Player("B", "normal", 60)),
    ],
)
def test_the_estimated_chance_is_what_happens_in_duels(players):
    rng = Random(1)
    bots = [make_bot(player.bot, rng) for player in players]
    table = BotMatch(Game(Setup(Mode.SCREEN, players)), bots, rng)
    verdicts = [table.fight(Duel(0, 1, 1)) for _ in range(4000)]
    won = sum((v.seat, v.result) in ((0, Result.WINS), (1, Result.EARLY)) for v in verdicts)
    assert won / len(verdicts) == pytest.approx(
        duel_chance(players[0], [], players[1], []), abs=0.03
    )
