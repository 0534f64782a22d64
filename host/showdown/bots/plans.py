"""The ways in which a turn could go, each described by traits that `hard` has weights for.

With two players a Skip, a Reverse or a draw card brings the turn back, so a plan may be a run of
cards. Only its first move is made; the next decision plans again. What each card brings about is
asked of the rules, through `what_if`.
"""

from collections import Counter, deque
from collections.abc import Iterator
from functools import lru_cache
from math import log
from typing import NamedTuple

from showdown.bots.memory import Memory
from showdown.bots.view import View
from showdown.bots.what_if import Position
from showdown_rules import Card, Colour, Move, Rank
from showdown_rules.cards import ALL_CARDS, MATCHING
from showdown_rules.moves import Challenge, Draw, NameColour, Play

Traits = dict[str, float]
Hand = tuple[Card, ...]

MAX_RUNS = 24  # looked into for one decision: this, and not the clock, bounds the search
_LONGEST_FINISH = 5
_DUEL_CARDS = frozenset(c for c in ALL_CARDS if c.symbol or c.rank is Rank.WILD_SHOWDOWN)
_WILDS = frozenset(card for card in ALL_CARDS if card.wild)
_STOPPERS = frozenset(c for c in ALL_CARDS if c.draws or c.reverses or c.rank is Rank.SKIP)
_OF_COLOUR = {colour: [card for card in ALL_CARDS if card.colour is colour] for colour in Colour}
_SPENT = {
    Rank.SKIP: "skip",
    Rank.REVERSE: "reverse",
    Rank.DRAW_TWO: "draw_two",
    Rank.WILD: "wild",
    Rank.WILD_DRAW_FOUR: "wild_draw_four",
    Rank.WILD_SHOWDOWN: "wild_showdown",
}


class Plan(NamedTuple):
    move: Move
    traits: Traits


class _Run(NamedTuple):
    """A turn in progress."""

    first: Move | None
    hand: Hand
    colour: Colour
    rank: Rank
    position: Position
    traits: Traits


class Planner:
    def __init__(self, view: View) -> None:
        self.view = view
        self.memory = Memory(view)
        self._alone = len(view.others) == 1
        self._needs_a_number = view.rules["last-card"] == "number"
        self._duel_chances: dict[int, float] = {}
        self._answers: dict[tuple[int, Colour, Rank], float] = {}
        self._replies: dict[tuple[Colour, Rank], list[tuple[Card, int]]] = {}

    def plans(self, moves: tuple[Move, ...]) -> list[Plan]:
        """At least one plan for each of the moves."""
        view = self.view
        start = self._start(view.colour or Colour.RED)
        plans: list[Plan] = []
        runs: deque[_Run] = deque()
        for move in moves:
            if isinstance(move, Play):
                self._play(start, move, plans, runs)
            elif isinstance(move, NameColour):
                runs.append(self._start(move.colour)._replace(first=move))
            else:
                plans.append(self._decline(start, move))
        first_runs, seen = len(runs), set[object]()
        while runs and len(seen) < max(MAX_RUNS, first_runs):
            run = runs.popleft()
            if (key := (run.first, run.hand, run.colour, run.rank)) not in seen:
                seen.add(key)
                legal = run.position.moves()
                plays = list(self._next_plays(run, legal))
                for move in plays:
                    self._play(run, move, plans, runs)
                if not plays or Draw(view.seat) in legal:
                    plans.append(self._decline(run, Draw(view.seat)))
        return plans

    def _start(self, colour: Colour) -> _Run:
        view = self.view
        return _Run(None, view.hand, colour, view.top.rank, Position.of(view, colour), {})

    def _next_plays(self, run: _Run, legal: list[Move]) -> Iterator[Play]:
        """Those worth looking into."""
        colours = {card.colour for card in run.hand if card.colour} or {run.colour}
        wilds = len(run.hand) <= _LONGEST_FINISH  # until then a wild in a run is a waste
        for move in legal:
            if not isinstance(move, Play) or splits_a_set(move, run.hand):
                continue
            if move.card.colour or (wilds and move.colour in colours and move.cards <= 1):
                yield move

    # One step of a plan

    def _play(self, run: _Run, move: Play, plans: list[Plan], runs: deque[_Run]) -> None:
        view, card, outcome = self.view, move.card, run.position.after(move)
        first, traits, rest = run.first or move, run.traits.copy(), list(run.hand)
        for played in move.all_cards:
            rest.remove(played)
            _add(traits, "cards", 1)
            _add(traits, "points", played.points / 50)
        hand = tuple(rest)
        _add(traits, "extra_cards", len(move.under))
        if spent := _SPENT.get(card.rank):
            _add(traits, spent, 1)
        if duel := outcome.duel:
            dealt = run.position.drawn_by(duel.opponent)
            self._duel(traits, duel.opponent, duel.cards, len(hand), dealt)
        following = outcome.position.turn
        if following is None:
            traits["last_duel" if duel else "out"] = 1
            plans.append(Plan(first, traits))
            return
        if outcome.guilty is not None:
            traits["bluff"] = outcome.guilty
        colour = card.colour or move.colour or run.colour
        after = _Run(first, hand, colour, card.rank, outcome.position, traits)
        if following == view.seat:
            runs.append(after)
            return
        if outcome.stopped is not None:
            traits["stops_threat"] = 1 / view.counts[outcome.stopped]
        if (giver := outcome.hand_from) is not None:
            traits["swap"] = 1
            traits["swap_gain"] = log(len(hand) / view.counts[giver]) * (giver != view.partner)
            traits["swap_wilds"] = len(_WILDS.intersection(hand))
        plans.append(self._close(after, following))

    def _duel(self, traits: Traits, opponent: int, size: int, held: int, dealt: int) -> None:
        if opponent not in self._duel_chances:
            self._duel_chances[opponent] = self.view.duel_chance(opponent)
        chance, theirs = self._duel_chances[opponent], self.view.counts[opponent] + dealt
        _add(traits, "duel", 1)
        _add(traits, "duel_size", size)
        _add(traits, "duel_edge", size * (2 * chance - 1))
        # A card more matters most to a short hand.
        _add(traits, "duel_gain", chance * log(1 + size / theirs))
        _add(traits, "duel_risk", (1 - chance) * log(1 + size / (held + 0.5)))

    def _decline(self, run: _Run, move: Move) -> Plan:
        """Draw, pass or challenge."""
        view, traits = self.view, run.traits.copy()
        if isinstance(move, Challenge):
            traits["challenge"] = 1
            if colour := self.memory.colour_before:
                traits["guilt"] = self.memory.chance_holds(view.others[-1], _OF_COLOUR[colour])
        if view.stack and run.first is None:
            traits["take_stack"] = 1
        else:
            traits["draw" if isinstance(move, Draw) else "keep"] = 1
            fitting = MATCHING[run.colour][run.rank].intersection(run.hand)
            traits["hold_back"] = not fitting <= _WILDS
        return self._close(run._replace(first=run.first or move, traits=traits), view.others[0])

    # Where a plan ends

    def _close(self, run: _Run, following: int) -> Plan:
        """Add how things stand when the turn goes to `following`."""
        memory, traits, colour = self.memory, run.traits, run.colour
        key, dealt = (following, colour, run.rank), run.position.drawn_by(following)
        if key not in self._answers:
            self._answers[key] = memory.chance_holds(following, MATCHING[colour][run.rank])
        # Cards just drawn are unknown: about one in three fits.
        answer = 1 - (1 - self._answers[key]) * (2 / 3) ** dealt
        shape = _shape(run.hand, self._alone)
        traits |= shape.traits
        traits["answer"] = answer
        traits["threat"] = answer / (self.view.counts[following] + dealt)
        traits["their_colour"] = memory.named.get(following) is colour
        traits["colour_they_left"] = memory.left.get(following) is colour
        traits["can_follow"] = self._can_follow(shape, colour, run.rank)
        if self._needs_a_number and "swap" not in traits:
            traits["no_way_out"] = not any(card.number for card in run.hand)
        if colour in shape.colours:
            traits["has_colour"] = 1
            traits["colour_share"] = shape.colours[colour] / len(run.hand)
            traits["free_run"] = 1 - answer
            traits["stopper_ready"] = colour in shape.stoppers
        assert run.first
        return Plan(run.first, traits)

    def _can_follow(self, shape: "_Shape", colour: Colour, rank: Rank) -> float:
        """The share of the likely replies that the hand has a coloured card for."""
        if (colour, rank) not in self._replies:
            unseen, fits = self.memory.unseen, MATCHING[colour][rank]
            self._replies[colour, rank] = [
                (card, count) for card, count in unseen.items() if card in fits and card.colour
            ]
        replies = followed = 0
        for reply, count in self._replies[colour, rank]:
            replies += count
            if reply.colour in shape.colours or reply.rank in shape.ranks:
                followed += count
        return followed / replies if replies else 0


def splits_a_set(play: Play, hand: Hand) -> bool:
    """Whether several cards go down, and more than one of their number stays in the hand."""
    if not play.under:
        return False
    return len(play.all_cards) + 1 < sum(card.rank is play.card.rank for card in hand)


class _Shape(NamedTuple):
    """How good a hand is to be left with, whatever the top card."""

    colours: Counter[Colour]
    ranks: set[Rank]
    stoppers: set[Colour | None]
    traits: Traits


@lru_cache(maxsize=256)
def _shape(hand: Hand, alone: bool) -> _Shape:
    colours = Counter([card.colour for card in hand if card.colour])
    ranks = {card.rank for card in hand if card.colour}
    stoppers = [card.colour for card in hand if card in _STOPPERS]
    wilds = len(hand) - colours.total()
    duels = len([card for card in hand if card in _DUEL_CARDS])
    turns = len(hand) - len(stoppers) if alone else len(hand)
    short = turns <= 1 and len(hand) <= _LONGEST_FINISH
    traits: Traits = {
        "colours": len(colours),
        "ranks": len(ranks),
        "has_wild": wilds > 0,
        "only_wilds": not colours,
        "wilds_cover": wilds >= len(colours),
        "only_duels": duels == len(hand),
        "duel_share": duels / len(hand),
        "lone_stoppers": len([held for held in stoppers if held and colours[held] == 1]),
        "one_turn": short and any(_runs_out(hand, place) for place in range(len(hand))),
        "turns": 1 / (1 + turns),
    }
    return _Shape(colours, ranks, set(stoppers), {k: v for k, v in traits.items() if v})


def _runs_out(hand: Hand, place: int) -> bool:
    """Whether the whole hand goes in one run that starts with this card."""
    card, rest = hand[place], hand[:place] + hand[place + 1 :]
    if not rest or card not in _STOPPERS:
        return not rest
    return any(
        (not card.colour or following in MATCHING[card.colour][card.rank]) and _runs_out(rest, n)
        for n, following in enumerate(rest)
    )


def _add(traits: Traits, name: str, amount: float) -> None:
    traits[name] = traits.get(name, 0) + amount
