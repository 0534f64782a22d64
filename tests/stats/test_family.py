"""One match's duels, matches that were ended early, and the people who have played before."""

from showdown.stats.match import duel_figures
from showdown.stats.roster import roster
from showdown.stats.tally import Stats, add_up, tally_game
from showdown_rules import Player, Record
from tests.rules.tables import match

ROUND_TO_ANN = "Ann: out", "left Bo = 60"


def scores(*lines, players=2):
    return Record.read(match("scores", players, *lines))


def test_duels_won_and_the_fastest_press_cover_every_round():
    first = "round", "duel Ann Bo 1", "Ann: tie 190 190", "Ann: wins 300 310", *ROUND_TO_ANN
    second = "round", "duel Bo Ann 2", "Bo: early", "duel Bo Ann 1", "Bo: wins 180 250", "finish"
    game = scores(*first, "join Cy", *second).game
    assert duel_figures(game) == [(2, 3, 190), (1, 3, 180), (0, 0, None)]


def test_a_match_ended_early_counts_once_a_round_is_scored():
    def counts(*lines):
        return [(t.matches, t.matches_won, t.rounds_won) for t in tally_game(scores(*lines))]

    assert counts("round", *ROUND_TO_ANN, "round", "Bo: out", "finish") == [(1, 1, 1), (1, 0, 0)]
    assert counts("round", "finish") == [(0, 0, 0), (0, 0, 0)]
    assert counts("round", "Bo: out") == [(0, 0, 0), (0, 0, 1)]


def test_the_roster_has_each_person_once_with_their_latest_head_start():
    games = (
        scores("head-start Cy = 150", "head-start Bo = 90", "round", players=3),
        scores("round", "head-start Bo = 60", *ROUND_TO_ANN, "join Robo bot easy"),
    )
    history = Stats(add_up([tally_game(game) for game in games], []))
    ann, bo, cy = Player("Ann"), Player("Bo", None, 60), Player("Cy", None, 150)
    assert roster(history) == [ann, bo, cy]
    set_up = [Player("bo", None, 20), Player("Cy"), Player("Di"), Player("Zap", "hard")]
    assert roster(history, set_up) == [ann, set_up[0], cy, Player("Di")]
