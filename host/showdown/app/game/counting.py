"""Counting the hands that are left when someone goes out, at a table with real cards."""

import re

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, Static

from showdown.app.base import key
from showdown.app.game.line_box import LineBox
from showdown.app.game.menu import PageWithMenu
from showdown.app.game.pad import Pad, PadKey
from showdown.app.game.panels import Panel
from showdown.app.widgets.bigtext import BigText
from showdown.app.widgets.text import fit, pad
from showdown.live.game import LiveGame
from showdown_rules import Game, Refusal, Waiting, moves, parse_leftover
from showdown_rules.errors import plural, quote

_MOST_POINTS = 9999  # several decks' worth: any more is a slip of the finger
_SPELLINGS = [
    (re.compile(rf"(?<!\S)(?:{words})(?!\S)"), short)
    for words, short in (
        ("(?:wild )?draw (?:four|4)|wild ?[+]?4|w4", "w+4"),
        ("(?:wild )?showdown", "ws"),
        ("draw (?:two|2)", "+2"),
        ("wild", "w"),
        ("skip", "s"),
        ("rev|reverse", "r"),
        ("red|green|blue|yellow", ""),
    )
]
_ERASE, _SAVE = "erase", "save"
_KEYS = (
    [PadKey(digit, digit) for digit in "0123456789"],
    [
        PadKey("s", "⊘ Skip"),
        PadKey("r", "⇄ Reverse"),
        PadKey("+2", "+2"),
        PadKey("w", "Wild"),
        PadKey("w+4", "Wild +4"),
        PadKey("ws", "Wild ★"),
        PadKey(_ERASE, "Erase"),
        PadKey.lit(_SAVE, "Save hand"),
    ],
)


def read_hand(text: str) -> tuple[list[int], tuple[str, ...]]:
    """The points of each thing typed, and the cards as a record spells them, if all are cards."""
    text = " ".join(text.lower().replace(",", " ").replace(" + ", " ").split())
    for words, short in _SPELLINGS:
        text = words.sub(short, text)
    parts = text.split()
    if not parts:
        raise Refusal("Type the cards, as in 5 s +2, or their points, as in 45")
    if not text.strip("z"):
        raise Refusal("Here, ctrl+z undoes")
    points = [_points(part) for part in parts]
    if sum(points) > _MOST_POINTS:
        raise Refusal(f"No hand is worth {sum(points)}: put a space between the cards")
    sums = any(part.isdigit() and (len(part) > 1 or len(parts) == 1) for part in parts)
    return points, () if sums else tuple(parts)


def _points(word: str) -> int:
    try:
        return parse_leftover(word)[0]
    except Refusal:
        raise Refusal(f"{quote(word)} is no card: use 0-9 s r +2 w w+4 ws, or points") from None


def _losers(game: Game) -> list[int]:
    """Everyone whose hand counts, counted yet or not."""
    tally = game.tally
    if tally is None or tally.winner is None:
        return []
    return game.sheet.scoring.counted(tally.winner, game.seats)


class Hands(Panel):
    """Each hand as it was typed, with its points."""

    DEFAULT_CSS = """
    Hands { pointer: pointer; }
    """

    class Picked(Message):
        def __init__(self, seat: int) -> None:
            super().__init__()
            self.seat = seat

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live.view(), "Hands")
        self._live = live
        self.seat: int | None = None  # whose hand is being typed
        self.points = 0  # of that hand so far

    def draw(self) -> list[Content]:
        game = self._live.game
        if game.tally is None:
            return []
        lines = []
        for seat in _losers(game):
            held = game.count(seat)
            cards = plural(held, "card") if held else ""
            if seat in game.tally.leftovers:
                mark, points, style = "✓", str(game.tally.leftovers[seat]), ""
            elif seat == self.seat:
                mark, points, style = "▶", str(self.points), "bold reverse $accent"
            else:
                mark, points, style = " ", "·", "$quiet"
            name = pad(game.names[seat], max(1, self.size.width - 20))
            lines.append(Content.assemble((f" {mark} {name}{cards:>10}{points:>6} ", style)))
        return lines

    def on_click(self, event: events.Click) -> None:
        offset, losers = event.get_content_offset(self), _losers(self._live.game)
        if offset is not None and offset.y < len(losers):
            self.post_message(self.Picked(losers[offset.y]))


class CountingScreen(PageWithMenu):
    """Saves each hand as it is entered, and closes itself when none is left to count."""

    DEFAULT_CSS = """
    CountingScreen {
        #headline { width: 100%; height: 4; color: $accent; }
        #middle { width: 100%; height: 1fr; padding: 0 1; }
        Hands { width: 1fr; }
        #sum { width: 1fr; border: round $faint; border-title-color: $quiet; }
        #total { height: 1fr; color: $success; }
        #outcome { height: 1; text-align: center; text-wrap: nowrap; text-overflow: ellipsis; }
        Pad { height: 2; padding: 0 2; }
        #working { height: 1; padding: 0 2; text-wrap: nowrap; text-overflow: ellipsis; }
        LineBox { margin: 0 1; border: round $accent; padding: 0 1; }
        &.few Pad, &.-middling Pad, &.-tall Pad { height: 6; }
        &.-tall #headline { height: 8; padding-top: 1; }
    }
    """
    BINDINGS = [
        key("up,shift+tab", "other(-1)", "Hand", "Count the hand above first", show=False),
        key("down,tab", "other(1)", "Other hand", "Count the hand below first", display="↑↓"),
    ]
    AUTO_FOCUS = "LineBox"

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self._hands = Hands(live)
        self._box = LineBox(placeholder="Cards, as in 5 s r +2 w w+4 ws, or points, as in 45")
        self._working = Static(id="working")
        self._drafts: dict[int | None, str] = {}  # hands begun and put aside

    def compose_body(self) -> ComposeResult:
        yield BigText(id="headline")
        with Horizontal(id="middle"):
            yield self._hands
            with Vertical(id="sum") as box:
                box.border_title = "Running total"
                yield BigText(id="total", max_scale=3)
                yield Static(id="outcome")
        keys = Pad()
        keys.show(*_KEYS)
        yield keys
        yield self._box
        yield self._working

    def show(self) -> None:
        game = self.game
        if game.waiting_for is not Waiting.LEFT:
            self.dismiss(None)
            return
        assert game.tally
        assert game.tally.winner is not None
        if self._hands.seat not in game.uncounted:
            losers = _losers(game)
            place = losers.index(self._hands.seat) if self._hands.seat in losers else 0
            self._turn_to(next(s for s in losers[place:] + losers if s in game.uncounted))
        assert self._hands.seat is not None
        self.set_class(len(_losers(game)) <= 6, "few")
        self._box.border_title = Content(f"What does {game.names[self._hands.seat]} hold?")
        headline = f"{game.names[game.tally.winner]} is out"
        self.query_one("#headline", BigText).update(headline, "Count the hands")
        self._add_up()

    def _turn_to(self, seat: int) -> None:
        self._hands.seat = seat
        if draft := self._drafts.pop(seat, ""):
            self._box.value = draft
            self._box.action_end()

    def _add_up(self) -> None:
        game, tally, seat = self.game, self.game.tally, self._hands.seat
        if tally is None or tally.winner is None or seat is None or not game.uncounted:
            return
        points: list[int] = []
        working = "Colours may be left out. Enter saves the hand, and ctrl+z takes back a slip."
        try:
            if self._box.value.strip():
                points, _ = read_hand(self._box.value)
                terms = f"{' + '.join(map(str, points))} = " if len(points) > 1 else ""
                working = fit(terms, self.size.width - 20) + plural(sum(points), "point")
        except Refusal as refusal:
            working = str(refusal)
        self._say(working, "bold" if points else "$quiet")
        self._hands.points = sum(points)
        self._hands.redraw()
        leftovers = {s: tally.leftovers.get(s, 0) for s in _losers(game)} | {seat: sum(points)}
        scorer = seat if self.rules_in_force["scoring"] == "low" else tally.winner
        gain = game.sheet.scoring.points(tally.winner, leftovers)[scorer]
        outcome = f"{fit(game.names[scorer], 20)} goes to {game.scores[scorer] + gain}"
        self.query_one("#total", BigText).update(f"+{gain}")
        self.query_one("#outcome", Static).update(Content(outcome), layout=False)

    def _say(self, text: str, style: str) -> None:
        self._working.update(Content.assemble((text, style)), layout=False)

    def refuse(self, reason: str) -> None:
        self._say(f"✗ {reason}", "bold $error")

    def tell(self, news: str) -> None:
        if self.leaving:
            super().tell(news)
        else:
            self._say(news, "bold")

    def action_undo(self) -> None:
        """A hand that is taken back returns to the box, to be put right."""
        last = self.live.session.record.moves[-1]
        super().action_undo()
        if isinstance(last, moves.Leftover) and last.seat in self.game.uncounted:
            self._pick(last.seat)
            self._box.offer(" ".join(last.cards) or str(last.points))
            self._add_up()

    def action_other(self, step: int) -> None:
        waiting = self.game.uncounted
        if self._hands.seat in waiting:
            self._pick(waiting[(waiting.index(self._hands.seat) + step) % len(waiting)])

    def _pick(self, seat: int) -> None:
        if seat not in self.game.uncounted:
            self.refuse("That hand is saved: ctrl+z takes it back")
        else:
            self._drafts[self._hands.seat], self._box.value = self._box.value, ""
            self._turn_to(seat)
            self.show()

    def on_hands_picked(self, picked: Hands.Picked) -> None:
        self._pick(picked.seat)

    def on_input_changed(self) -> None:
        self._add_up()

    def on_pad_pressed(self, pressed: Pad.Pressed) -> None:
        words = self._box.value.split()
        if pressed.value == _SAVE:
            self._box.send()
        else:
            self._box.value = " ".join(
                words[:-1] if pressed.value == _ERASE else [*words, pressed.value]
            )
            self._box.action_end()

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        if self.leaving or self._hands.seat is None:
            return
        try:
            points, cards = read_hand(submitted.value)
        except Refusal as refusal:
            self._box.offer(submitted.value)
            self.refuse(str(refusal))
            return
        self.do(moves.Leftover(self._hands.seat, sum(points), cards))
