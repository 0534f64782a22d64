"""What ends a match, in a player's words."""

from showdown_rules import Rules
from showdown_rules.messages import say, say_count


def round_and_goal(rules: Rules, round_number: int) -> list[str]:
    """The parts of a heading: `Round 2`, `first to 500`."""
    number, low = max(1, round_number), rules["scoring"] == "low"
    if rules.rounds:
        place = say("Round {number} of {last}", number=number, last=max(number, rules.rounds))
        return [place, say("lowest wins")] if low else [place]
    goal = say("first to {target}", target=rules.target)
    if low:
        goal = say("lowest wins at {target}", target=rules.target)
    return [say("Round {number}", number=number), goal]


def who_wins(rules: Rules) -> str:
    low = rules["scoring"] == "low"
    if rules.rounds and low:
        return say_count(
            "The lowest score after {count} round wins",
            "The lowest score after {count} rounds wins",
            rules.rounds,
        )
    if rules.rounds:
        return say_count(
            "The highest score after {count} round wins",
            "The highest score after {count} rounds wins",
            rules.rounds,
        )
    if low:
        return say("The lowest score wins when someone has {target}", target=rules.target)
    return say("The first to {target} wins", target=rules.target)


def match_length(rules: Rules) -> str:
    """`3 rounds`, or `to 500 points`."""
    if rules.rounds:
        return say_count("{count} round", "{count} rounds", rules.rounds)
    return say_count("to {count} point", "to {count} points", rules.target)
