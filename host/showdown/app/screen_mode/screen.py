"""The keys and moves of a game that is played on screen."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from showdown.app.base import SOUND_KEY, key
from showdown.app.dialogs import Choice
from showdown.app.game.choosing import ask_colour, ask_way
from showdown.app.screen_mode.challenged import AskChallenge, ChallengedHand
from showdown.app.screen_mode.several import ask_several, more_cards
from showdown.app.screen_mode.view import HandScreen
from showdown.live.room import SPEEDS
from showdown.live.views import HandView
from showdown.text.news import finding, judged
from showdown_rules import Move, Refusal, moves
from showdown_rules.house.challenge import WRONG_CHALLENGE_CARDS
from showdown_rules.messages import say, say_count

_SPEED_NEWS = {
    "slow": say("Speed: slow (+ for faster)"),
    "normal": say("Speed: normal (+ for faster, - for slower)"),
    "fast": say("Speed: fast (- for slower)"),
}


class ScreenModeScreen(HandScreen):
    BINDINGS = [
        key("space", "reveal", "Show my cards", "Lift the cover from your hand", display="space"),
        key("enter", "play", "Play", "Play the marked card (or click it)", display="enter"),
        key("enter", "name_colour", "Colour", "Name the first card's colour", display="enter"),
        key("enter", "why_not", "Why not", "Say why the marked card does not fit", show=False),
        *HandScreen.BINDINGS,
        key("f", "skip_ahead", "Skip ahead", "Do not wait for the bots: go on to your turn"),
        key("left", "move(-1, 0)", "Left", "Mark the card to the left", show=False),
        key("right", "move(1, 0)", "Right", "Mark the card to the right", show=False),
        key("up", "move(0, -1)", "Up", "Mark the card above", show=False),
        key("down", "move(0, 1)", "Down", "Mark the card below", show=False),
        key("tab", "next_fitting", "Next", "Mark the next card that fits", show=False),
        key("d", "draw", "Draw", "Draw a card, take the stack, or challenge"),
        key("p", "pass", "Pass", "Keep the card you drew"),
        key("j", "jump_in", "Jump in", "Play a twin of the top card out of turn"),
        key("u", "uno", "UNO", "Call UNO: with one card, or with two on your turn"),
        key("c", "catch", "Catch", "Catch a player who has one card and did not call UNO"),
        key("h", "hint", "Hint", "Ask the hard bot what it would do", extra=True),
        key("plus,equals_sign", "speed(1)", "Faster", "Speed up the bots and pauses", extra=True),
        key("minus", "speed(-1)", "Slower", "Slow down the bots and pauses", extra=True),
        replace(SOUND_KEY, show=True),
        key("pageup", "log(3)", "Earlier", "Scroll the log back", show=False),
        key("pagedown", "log(-3)", "Later", "Scroll the log forward", show=False),
    ]

    _offers: Mapping[str, bool] = {}  # by action: the footer asks many times for each view

    @property
    def _movers_hand(self) -> HandView | None:
        """The hand on show, if it is that of a person on turn."""
        hand = self.view.hand
        return hand if hand and hand.seat == self.keyboard.mover else None

    def show(self) -> None:
        super().show()
        hand, fitting = self._movers_hand, self.fitting
        own = {type(move) for move in hand.moves} if hand and not hand.must_pass else set()
        self._offers = {
            "reveal": self.keyboard.can_reveal,
            "skip_ahead": self.view.can_skip,
            "jump_in": bool(self.keyboard.jumps()),
            "play": bool(fitting) and not self.live.waits_for_go_on,
            "why_not": bool(own) and fitting == [],
            "name_colour": moves.NameColour in own,
            "draw": moves.Draw in own,
            "pass": moves.Pass in own,
            "hint": bool(own),
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """Only the moves that can be made now are on offer."""
        if action in ("uno", "catch") and self.live.on_phones and not self.keyboard.people:
            return False
        if action in self._offers:
            return self._offers[action]
        return super().check_action(action, parameters)

    def on_hand_picked(self) -> None:
        if self.check_action("play", ()) or self.check_action("why_not", ()):
            self.action_play()

    def action_why_not(self) -> None:
        self.action_play()

    def action_skip_ahead(self) -> None:
        self.live.skip_ahead()

    def action_speed(self, step: int) -> None:
        speeds, settings = list(SPEEDS), self.app.settings
        place = speeds.index(settings.speed) + step
        if 0 <= place < len(speeds):
            settings.speed = speeds[place]
            self.app.apply_settings()
            self.app.save_settings()
            self.live.plan()
        self.tell(_SPEED_NEWS[settings.speed])

    def action_play(self) -> None:
        hand, card = self.view.hand, self.hand.selected
        if hand is None or card is None or self.busy:
            return
        ways = [play for play in hand.plays if play.all_cards == (card,)]
        several = bool(ways and more_cards(self, hand.seat, [card]))

        async def choose() -> None:
            asked = (
                ask_several(self, hand.seat, card) if several else ask_way(self, ways, hand.cards)
            )
            if play := await asked:
                self.do(play)

        if several or len(ways) > 1:
            self.ask(choose)
        else:
            self.do(ways[0] if ways else moves.Play(hand.seat, card))  # the rules say why not

    def action_jump_in(self) -> None:
        jumps, names = self.keyboard.jumps(), self.view.names
        firsts = {play.seat: play.card for play in reversed(jumps)}

        async def choose() -> None:
            # Everyone is offered, since the list must not give away who holds the card.
            people = self.keyboard.people
            seat = next(iter(firsts))
            if len(people) > 1:
                chosen = await self.who(say("Who jumps in?"), people)
                if chosen is None:
                    return
                seat = chosen
            ways = [play for play in jumps if (play.seat, play.card) == (seat, firsts.get(seat))]
            if not ways:
                self.notify(say("{name} cannot jump in now", name=names[seat]), severity="warning")
            elif play := await ask_way(self, ways):
                self.do(play)

        if jumps:
            self.ask(choose)

    def action_name_colour(self) -> None:
        hand = self._movers_hand

        async def choose() -> None:
            if hand and (colour := await ask_colour(self, hand.cards)):
                self.do(moves.NameColour(hand.seat, colour))

        self.ask(choose)

    def action_draw(self) -> None:
        hand, stack = self._movers_hand, self.view.stack
        if hand is None or self.busy:
            return
        draw, challenge = moves.Draw(hand.seat), moves.Challenge(hand.seat)

        async def choose() -> None:
            if_wrong = say("if you are wrong, draw {count}", count=stack + WRONG_CHALLENGE_CARDS)
            choices: list[Choice[Move]] = [
                Choice(draw, say_count("Draw {count} card", "Draw {count} cards", stack), "d"),
                Choice(challenge, say("Challenge"), "c", if_wrong),
            ]
            detail = say("If they held the colour that was in force, they draw instead.")
            question = AskChallenge(say("Was that Wild Draw Four fair?"), choices, detail=detail)
            move = await self.app.push_screen_wait(question)
            if move and self.do(move) and move == challenge:
                await self._show_challenged_hand(hand.seat)

        if challenge in hand.moves:
            self.ask(choose)
        else:
            self.do(draw)

    async def _show_challenged_hand(self, challenger: int) -> None:
        """At once, while the challenger still has the keyboard."""
        view = self.live.view(challenger)
        if challenge := judged(view):
            name = view.names[challenge.seat]
            if challenge.seat in self.live.on_phones:  # the whole table watches this screen
                self.notify(finding(challenge, name))
            else:
                await self.app.push_screen_wait(ChallengedHand(challenge, name))

    def action_pass(self) -> None:
        if hand := self._movers_hand:
            self.do(moves.Pass(hand.seat))

    def action_uno(self) -> None:
        if call := self._for_the_keyboard(self.keyboard.uno):
            player = self.view.player(call.seat)
            if player.called:
                self.tell(say("{name} has called UNO", name=player.name))
            else:
                self.do(call)

    def action_catch(self) -> None:
        def catch_as(catcher: int | None) -> None:
            if catch := self._for_the_keyboard(partial(self.keyboard.catch, catcher)):
                self.do(catch)

        async def choose() -> None:
            if (catcher := await self.who(say("Who catches?"), self.keyboard.people)) is not None:
                catch_as(catcher)

        if self.keyboard.catcher_matters:
            self.ask(choose)
        else:
            catch_as(None)

    def _for_the_keyboard(self, choose: Callable[[], moves.SeatMove]) -> moves.SeatMove | None:
        try:
            return choose() if self.keyboard.people else None
        except Refusal as refusal:
            self.refuse(refusal.message)
            return None
