"""What the line above the hand says, to the people at the keyboard."""

from collections.abc import Sequence

from showdown.live.views import GameView, HandView
from showdown.text.waiting import waiting
from showdown_rules import Move, Rank, Waiting, moves
from showdown_rules.messages import all_of, say, say_count


def prompt(view: GameView, people: Sequence[int]) -> str:
    """`people` are the seats at the keyboard. The view has the hand that is on show, if any."""
    if view.turn is None:
        return waiting(view).prompt
    name = view.names[view.turn]
    if [view.exposed] == list(people):
        return say("One card left: press U to call UNO before you are caught!")
    if view.turn not in people:
        return say("{name} is thinking…", name=name)
    if view.hand is None or view.hand.seat != view.turn:
        return say("Pass the keyboard to {name}. Space shows the cards.", name=name)
    return _choices(view, view.hand, name)


def _choices(view: GameView, hand: HandView, name: str) -> str:
    if view.waiting is Waiting.COLOUR:
        return say("{name}: the first card is wild. Enter names its colour.", name=name)
    if view.stack:
        return _facing_a_stack(hand, name, view.stack)
    if hand.must_pass and hand.drawn:
        return say("{name}: you drew {card}, which does not fit.", name=name, card=hand.drawn.words)
    if hand.must_pass:
        return say("{name}: no card to draw.", name=name)
    if view.has_drawn and moves.Pass(hand.seat) in hand.moves:
        return say("{name}: it fits! Enter plays it, P keeps it.", name=name)
    if view.has_drawn:
        return say("{name}: it fits! Enter plays it.", name=name)
    if view.rules["last-card"] == "number" and len(hand.cards) == 1 and not hand.cards[0].number:
        return say("{name}: only a number can be your last card. D draws.", name=name)
    if not hand.plays:
        return say("{name}: nothing fits. D draws.", name=name)
    if len(hand.cards) == 2 and not view.player(hand.seat).called:
        return say("{name}: two cards left. U calls UNO, Enter plays.", name=name)
    return say("{name}: ←→ picks a card, Enter plays it.", name=name)


def _facing_a_stack(hand: HandView, name: str, stack: int) -> str:
    values = {"name": name, "count": str(stack)}
    challenge = any(isinstance(move, moves.Challenge) for move in hand.moves)
    if hand.plays and challenge:
        return say("{name}: pass the cards on, or D draws {count} or challenges.", **values)
    if hand.plays:
        return say("{name}: pass the cards on, or D draws {count}.", **values)
    if challenge:
        return say("{name}: D draws {count} or challenges.", **values)
    return say("{name}: D draws {count}.", **values)


def hint(move: Move, reason: str, names: Sequence[str]) -> str:
    """A move as advice, with the reason for it."""
    return say("{advice}. {reason}.", advice=_advice(move, names), reason=reason)


def _advice(move: Move, names: Sequence[str]) -> str:
    match move:
        case moves.Play(_, card, _, _, int(opponent)) if card.rank is Rank.SEVEN:
            return say("Play {card}, swap with {name}", card=_cards(move), name=names[opponent])
        case moves.Play(_, card, colour, cards, int(opponent)) if colour:
            return say_count(
                "Play {card}, name {colour}, duel {name} for {count} card",
                "Play {card}, name {colour}, duel {name} for {count} cards",
                cards,
                card=card.words,
                colour=colour.words,
                name=names[opponent],
            )
        case moves.Play(_, card, colour) if colour:
            return say("Play {card}, name {colour}", card=card.words, colour=colour.words)
        case moves.Play():
            return say("Play {card}", card=_cards(move))
        case moves.NameColour(_, colour):
            return say("Name {colour}", colour=colour.words)
        case moves.Challenge():
            return say("Challenge")
        case moves.Pass():
            return say("Keep the card")
    return say("Draw")


def _cards(play: moves.Play) -> str:
    return all_of([card.words for card in play.all_cards])
