"""`hard`: it lists the ways a turn could go, scores each, and takes the best."""

from showdown.bots.bot import Bot
from showdown.bots.plans import Plan, Planner, Traits, splits_a_set
from showdown.bots.view import View
from showdown.bots.weights import CROWD, HEAD_TO_HEAD
from showdown_rules import Move
from showdown_rules.moves import NameColour, Play

# The weights are tuned to win rounds. Matches are won on points, so dear cards go when it is close.
_POINTS = {"winner": 0.3, "low": 1.5}
_OUT = 1000.0
# Set by hand, for house rules that the weights were not tuned under.
_EXTRA_CARD = 3.0  # each one more that goes down in a play of several
_NO_WAY_OUT = -20.0  # a hand with no number card, when only a number goes out
_FULL_HAND = 12
_WORTH_A_CHALLENGE = 0.3  # the chance that the suspect held the colour


class Hard(Bot):
    level = "hard"

    def choose(self, view: View) -> Move:
        return view.moves[0] if len(view.moves) == 1 else ranked(view, view.moves)[0].move

    def jump_in(self, view: View, plays: tuple[Play, ...]) -> Play | None:
        best = ranked(view, plays)[0]
        if best.traits.get("swap_gain", 0) < 0:
            return None
        return next(play for play in plays if play == best.move)


def ranked(view: View, moves: tuple[Move, ...]) -> list[Plan]:
    """The plans for these moves, best first."""
    weights = weights_for(view)
    return sorted(plans_for(view, moves), key=lambda plan: -worth(plan.traits, weights))


def plans_for(view: View, moves: tuple[Move, ...]) -> list[Plan]:
    moves = tuple(m for m in moves if not (isinstance(m, Play) and splits_a_set(m, view.hand)))
    plans = Planner(view).plans(tuple(move for move in moves if _is_sporting(view, move)) or moves)
    return [plan for plan in plans if plan.traits.get("guilt", 1) >= _WORTH_A_CHALLENGE]


def _is_sporting(view: View, move: Move) -> bool:
    """It never duels its partner, and holds cards back only where that cannot stall a round."""
    if isinstance(move, Play):
        return not (move.cards and move.opponent == view.partner)
    if view.stack or isinstance(move, NameColour):
        return True
    return 1 < len(view.hand) <= _FULL_HAND and view.pile_size + len(view.discards) > _FULL_HAND


def worth(traits: Traits, weights: Traits) -> float:
    return sum([weights[name] * amount for name, amount in traits.items()], 0.0)


def urgency(view: View) -> tuple[float, float, float, float]:
    """How much each column of the weights counts now."""
    theirs = 1 / min(view.counts[seat] for seat in view.rivals or view.others)
    ours = 1 / max(len(view.hand) - 1, 1)
    return 1, theirs, ours, theirs * ours


def weights_for(view: View) -> Traits:
    _, theirs, ours, both = urgency(view)
    table = HEAD_TO_HEAD if len(view.others) == 1 else CROWD
    weights = {name: a + b * theirs + c * ours + d * both for name, (a, b, c, d) in table.items()}
    return weights | {
        "points": _POINTS[view.rules["scoring"]] * theirs,
        "out": _OUT,
        "extra_cards": _EXTRA_CARD,
        "no_way_out": _NO_WAY_OUT * ours,
    }
