"""The hint key: what `hard` would do, and why."""

from random import Random
from typing import NamedTuple

from showdown.bots.hard import ranked, weights_for
from showdown.bots.plans import Plan, Traits
from showdown.bots.view import View
from showdown_rules import Move
from showdown_rules.messages import say
from showdown_rules.moves import Challenge, Draw, NameColour, Play

_MORE, _LESS = 1, -1
_WILDS = ("wild", "wild_draw_four", "wild_showdown")
# A reason holds when the best plan has more, or less, of its traits than the next best has.
_REASONS: tuple[tuple[tuple[str, ...], int, str], ...] = (
    (_WILDS, _LESS, say("It saves a wild for when you need it")),
    (("skip", "reverse", "draw_two"), _LESS, say("It saves an action card for the finish")),
    (("no_way_out",), _LESS, say("It keeps a number card to go out on")),
    (("stops_threat",), _MORE, say("It holds up the next player")),
    (("swap_gain",), _MORE, say("It leaves you with the shorter hand")),
    (("bluff",), _LESS, say("A Wild Draw Four could be challenged now")),
    (("take_stack",), _LESS, say("It passes the cards on")),
    (("duel_edge",), _MORE, say("It suits your chance in a duel")),
    (
        ("duel", "duel_size", "duel_gain", "duel_risk"),
        _MORE,
        say("This is a good moment for a duel"),
    ),
    (("duel", "duel_size", "duel_gain", "duel_risk"), _LESS, say("It risks fewer cards in a duel")),
    (("only_duels", "duel_share"), _LESS, say("You do not want a duel card to be your last")),
    (("answer", "threat"), _LESS, say("The next player is less likely to have a card that fits")),
    (("their_colour",), _LESS, say("It keeps away from the colour that the next player chose")),
    (("colour_they_left",), _MORE, say("The next player turned away from that colour")),
    (("colour_share", "has_colour"), _MORE, say("It leaves a colour that you hold")),
    (("can_follow",), _MORE, say("You are more likely to have a card for your next turn")),
    (("one_turn", "only_wilds"), _MORE, say("You could go out on your next turn")),
    (("points",), _MORE, say("It gets rid of points, in case someone goes out")),
)


class Advice(NamedTuple):
    move: Move
    reason: str  # one short sentence with no full stop; it does not repeat the move


def advise(view: View, rng: Random | None = None) -> Advice:
    """For a player whose turn it is. `hard` uses no chance, so `rng` has no effect."""
    if not view.moves:
        raise ValueError("Advice is for the player whose turn it is")
    best, *others = ranked(view, view.moves)
    return Advice(best.move, _plain_reason(view, best) or _weighed_reason(view, best, others))


def _plain_reason(view: View, best: Plan) -> str | None:
    move, traits = best
    if "out" in traits or "last_duel" in traits:
        if traits["cards"] > 1:
            return say("You can play your whole hand from here")
        if "duel" in traits:
            return say("It is your last card: win the duel to go out")
        return say("It is your last card")
    if isinstance(move, Challenge):
        return say("They may well have held the colour")
    if isinstance(move, Play):
        if move.cards and move.opponent is not None:
            chance = view.duel_chance(move.opponent)
            return say(
                "You have about a {percent}% chance in that duel", percent=5 * round(chance * 20)
            )
        if move.under:
            return say("It gets rid of several cards at once")
        return say("You get another turn straight away") if traits["cards"] > 1 else None
    if view.plays or isinstance(move, NameColour):
        return None
    if any(isinstance(other, Challenge) for other in view.moves):
        return say("A challenge would probably fail, and cost 2 more cards")
    if view.rules["last-card"] == "number" and len(view.hand) == 1 and not view.hand[0].number:
        return say("Your last card has to be a number")
    if view.stack:
        return say("You hold nothing that passes the cards on")
    return (
        say("Nothing in your hand fits") if isinstance(move, Draw) else say("The card does not fit")
    )


def _weighed_reason(view: View, best: Plan, others: list[Plan]) -> str:
    """What most sets the best plan apart from the best one with another card."""
    card = _card(best.move)
    rival = next((plan for plan in others if _card(plan.move) != card), None)
    if rival and isinstance(best.move, Play) and not isinstance(rival.move, Play):
        rival = next((p for p in others if isinstance(p.move, Play) and p.move.card != card), None)
    if rival is None:
        if isinstance(best.move, Play) and view.stack:
            return say("It passes the cards on")
        return say("It is the only card that you can play")
    weights = weights_for(view)
    gain, reason = max(
        (_gain(best.traits, rival.traits, names, way, weights), reason)
        for names, way, reason in _REASONS
    )
    if gain > 0:
        return reason
    if isinstance(best.move, Play | NameColour):
        return say("It leaves you the best hand, though not by much")
    return say("What fits is worth more to you later")


def _card(move: Move) -> object:
    return move.card if isinstance(move, Play) else move


def _gain(best: Traits, rival: Traits, names: tuple[str, ...], way: int, weights: Traits) -> float:
    changes = {name: best.get(name, 0) - rival.get(name, 0) for name in names}
    if sum(changes.values()) * way <= 0:
        return 0
    return sum(weights[name] * change for name, change in changes.items())
