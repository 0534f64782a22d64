"""The three bots that come with the game."""

from collections import Counter
from random import Random

from showdown.bots.bot import Bot
from showdown.bots.hard import Hard
from showdown.bots.view import View
from showdown_rules import Rank
from showdown_rules.cards import MAX_DUEL_CARDS
from showdown_rules.moves import Challenge, Move, NameColour, Play

_SURE, _DOUBTFUL = 0.6, 0.4  # chances in a duel
_NEARLY_OUT = 2
_SUSPICIOUS_HAND = 7  # whoever holds so many cards probably had the colour


class Easy(Bot):
    """Plays any card that fits, and never challenges."""

    level = "easy"

    def choose(self, view: View) -> Move:
        plays = view.plays
        if not plays:
            moves = [move for move in view.moves if not isinstance(move, Challenge)]
            return max(moves, key=lambda move: _held_of_colour(view, move))
        card = self.rng.choice(_one_for_each_card(plays)).card
        return _sensible_way(view, [play for play in plays if play.card is card], self.rng)


class Normal(Bot):
    """Keeps wilds, stays in its longest colour, and stops a player who is nearly out."""

    level = "normal"

    def choose(self, view: View) -> Move:
        plays = view.plays
        if not plays:
            challenges = [move for move in view.moves if isinstance(move, Challenge)]
            if challenges and view.counts[view.others[-1]] >= _SUSPICIOUS_HAND:
                return challenges[0]
            moves = [move for move in view.moves if move not in challenges]
            return max(moves, key=lambda move: _held_of_colour(view, move))
        cards = _one_for_each_card(plays)
        card = max(cards, key=lambda play: self._appeal(view, play) + self.rng.random()).card
        return _sensible_way(view, [play for play in plays if play.card is card], self.rng)

    def jump_in(self, view: View, plays: tuple[Play, ...]) -> Play | None:
        if self._appeal(view, plays[0]) < 0:
            return None
        return _sensible_way(view, list(plays), self.rng)

    def _appeal(self, view: View, play: Play) -> float:
        card, following = play.card, view.others[0]
        appeal = -10.0 if card.wild and len(view.hand) > 1 else _held_of_colour(view, play)
        if view.counts[following] <= _NEARLY_OUT and (card.draws or card.rank is Rank.SKIP):
            appeal += 20
        appeal += 3 * len(play.under)
        if view.rules["last-card"] == "number" and _spends_the_last_number(view, play):
            appeal -= 15
        if card.symbol:
            appeal += 1 + 4 * card.symbol * (view.duel_chance(following) - 0.5)
        if view.rules["seven-zero"] == "on" and card.rank in (Rank.SEVEN, Rank.ZERO):
            givers = view.others if card.rank is Rank.SEVEN else view.others[-1:]
            appeal += 2 * (len(view.hand) - 1 - min(view.counts[seat] for seat in givers))
        return appeal


def _spends_the_last_number(view: View, play: Play) -> bool:
    numbers = sum(card.number for card in view.hand)
    return play.card.number and len(play.all_cards) == numbers < len(view.hand)


def _one_for_each_card(plays: list[Play]) -> list[Play]:
    """By top card. The plays with the most cards under it are listed last, so those stay."""
    return list({play.card: play for play in plays}.values())


def _held_of_colour(view: View, move: Move) -> int:
    if isinstance(move, Play | NameColour):
        colour = move.card.colour if isinstance(move, Play) and not move.card.wild else move.colour
        return Counter(card.colour for card in view.hand)[colour]
    return 0


def _sensible_way(view: View, ways: list[Play], rng: Random) -> Play:
    """The most cards; the longest colour; a slow rival who is short of cards; a load to suit."""
    if len(ways) == 1:
        return ways[0]
    chances = {seat: view.duel_chance(seat) for seat in view.others} if ways[0].cards else {}

    def appeal(play: Play) -> tuple[float, ...]:
        target, load = 0.0, 0
        if play.opponent is not None and play.opponent != view.partner:
            target = chances.get(play.opponent, 1) * (1 + 1 / view.counts[play.opponent])
        if play.opponent in chances:
            chance = chances[play.opponent]
            load = MAX_DUEL_CARDS if chance > _SURE else 1 if chance < _DOUBTFUL else 2
        return (
            len(play.under),
            _held_of_colour(view, play),
            target,
            play.cards == load,
            rng.random(),
        )

    return max(ways, key=appeal)


LEVELS: dict[str, type[Bot]] = {"easy": Easy, "normal": Normal, "hard": Hard}


def make_bot(level: str, rng: Random | None = None) -> Bot:
    """`level` is one of `BOT_LEVELS`."""
    return LEVELS[level](rng)
