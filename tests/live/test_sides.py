"""A person keeps their paddle, whoever played the card."""

from showdown.live.practice import Practice
from showdown.live.sides import Sides
from showdown.unit.api import Side
from showdown_rules import Player, moves, parse_card
from tests.live.playing import fight, new_room, saved, start, wait_for
from tests.rules.tables import position

ANN, BO, CY = map(Player, ("Ann", "Bo", "Cy"))
ROBO = Player("Robo", "easy")


def at_a(sides, pair, seating):
    """The same name, whichever of the two played the card."""
    [name] = {order[sides.paddles(order, seating)[0]].name for order in (pair, pair[::-1])}
    return name


def test_the_player_of_the_card_keeps_their_own_paddle():
    live = start(position("r3 b1 b2 / r1*1 g8 g7", "Ann: r3", "Bo: r1*1"))
    duel = fight(live, Side.A)
    assert [(duel.at(side).name, duel.at(side).number) for side in Side] == [
        ("Ann", "1"),
        ("Bo", "2"),
    ]
    assert saved(live)[-1].startswith("Ann: wins")


def test_a_swap_lasts_into_the_next_duel_and_through_a_new_name():
    live = start(position("r1*1 b1 b2 / r2*2 g8 g7", "Ann: r1*1"))
    wait_for(live, lambda: live.duel)
    live.duel.swap()
    fight(live, Side.A).close()
    live.submit(moves.Rename(0, "Annie"))
    live.submit(moves.Rename(1, "Bob"))
    live.submit(moves.Play(1, parse_card("r2*2")))
    wait_for(live, lambda: live.duel)
    assert live.duel.at(Side.B).name == "Annie"


def test_a_bot_takes_the_side_that_the_person_leaves():
    seating = [ANN, ROBO, BO]
    assert at_a(Sides(), (ANN, ROBO), seating) == "Ann"
    assert at_a(Sides(), (BO, ROBO), seating) == "Robo"
    assert at_a(Sides(), (ANN, ROBO), [ROBO, ANN]) == "Ann"


def test_a_swapped_side_is_kept_against_others_and_each_pair_keeps_its_own_swap():
    sides, seating = Sides(), [ANN, BO, CY]
    sides.swapped("Bo", "Ann")
    assert at_a(sides, (ANN, CY), seating) == "Cy"
    sides.swapped("Ann", "Cy")
    assert at_a(sides, (ANN, CY), seating) == "Ann"
    assert at_a(sides, (ANN, BO), seating) == "Bo"


def test_practice_goes_by_seating_and_not_by_the_draw_and_keeps_a_swap():
    for seed in range(6):
        practice = Practice([ANN, BO, CY], 3, new_room(seed=seed))
        practice.fight()
        first, second = (practice.duel.at(side).name for side in Side)
        assert first < second
        practice.duel.swap()
        practice.duel.close()
        practice.fight()
        assert practice.duel.at(Side.A).name == second
