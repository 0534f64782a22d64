"""A match of so many rounds never speaks of a target."""

import pytest

from showdown.text.goal import about_so_long, match_length, round_and_goal, who_wins
from showdown_rules import Rules


@pytest.mark.parametrize(
    ("rules", "heading", "sentence", "length"),
    [
        ({}, ["Round 2", "first to 500"], "The first to 500 wins", "to 500 points"),
        ({"rounds": 3}, ["Round 2 of 3"], "The highest score after 3 rounds wins", "3 rounds"),
        (
            {"rounds": 1, "scoring": "low"},
            ["Round 2 of 2", "lowest wins"],
            "The lowest score after 1 round wins",
            "1 round",
        ),
    ],
)
def test_the_goal(rules, heading, sentence, length):
    rules = Rules(rules)
    assert round_and_goal(rules, 2) == heading
    assert (who_wins(rules), match_length(rules)) == (sentence, length)


@pytest.mark.parametrize(
    ("minutes", "words"),
    [
        (0.2, "about 1 minute"),
        (6.4, "about 6 minutes"),
        (7.5, "about 10 minutes"),
        (12.4, "about 10 minutes"),
        (56, "about 60 minutes"),
        (170, "about 3 hours"),
    ],
)
def test_an_estimate_is_rounded(minutes, words):
    assert about_so_long(minutes * 60) == words
