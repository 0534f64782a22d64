"""The people who share the one keyboard in a game on screen: whose hand shows, whose key it is."""

from showdown.live.game import LiveGame
from showdown.live.views import GameView
from showdown_rules import Refusal, moves
from showdown_rules.messages import say


class Keyboard:
    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self._revealed: int | None = None
        live.changed.add(self._cover_after_the_turn)

    @property
    def people(self) -> list[int]:
        """The seats that are played from this keyboard."""
        return [seat for seat in self._live.people if seat not in self._live.on_phones]

    @property
    def _turn(self) -> int | None:
        current = self._live.game.round
        return current.turn if current else None

    @property
    def viewer(self) -> int | None:
        """Whose hand is on show. When others watch the screen, each sees theirs only on turn."""
        game, people, turn = self._live.game, self.people, self._turn
        if all(game.players[seat].bot for seat in game.seats):
            return turn
        if len(people) == 1 and not self._live.on_phones:
            return people[0]
        return turn if turn == self._revealed and turn in people else None

    @property
    def mover(self) -> int | None:
        """The person on turn, if their hand is on show."""
        seat = self.viewer
        return seat if seat == self._turn and seat in self.people else None

    @property
    def can_reveal(self) -> bool:
        return self.viewer is None and self._turn in self.people

    def reveal(self) -> None:
        """The person on turn has the keyboard, and the others look away."""
        self._revealed = self._turn
        self._live.restart_timer()

    def view(self) -> GameView:
        return self._live.view(self.viewer)

    def _cover_after_the_turn(self) -> None:
        if self._turn != self._revealed:
            self._revealed = None

    # One key stands for everybody at the keyboard.

    def jumps(self) -> list[moves.Play]:
        """Every way in which one of the people could jump in."""
        game = self._live.game
        calls = (move for seat in self.people for move in game.interruptions(seat))
        return [move for move in calls if isinstance(move, moves.Play)]

    def uno(self) -> moves.Uno:
        """The call of whoever needs it most."""
        game, people = self._live.game, self.people
        callers = [seat for seat in people if moves.Uno(seat) in game.interruptions(seat)]
        for seat in (self._live.view().exposed, *callers, self.viewer):
            if seat is not None and seat in people:
                return moves.Uno(seat)
        raise Refusal(say("Call UNO with one card, or with two on your own turn"))

    @property
    def catcher_matters(self) -> bool:
        """Whether a catch may cost cards, and several people could have pressed the key."""
        return bool(self._live.game.rules.false_catch) and len(self.people) > 1

    def catch(self, catcher: int | None = None) -> moves.Catch:
        """With no catcher named, by the person on turn, or else by the first who can make it.

        Where a false catch is a move, it is aimed at whoever has the fewest cards.
        """
        view, people = self._live.view(), self.people
        caught = view.exposed
        if catcher is None:
            seats = (s for s in (self._turn, *people) if s is not None and s in people)
            catcher = next((seat for seat in seats if seat != caught), caught)
        if catcher is not None and caught is None and view.rules.false_catch:
            others = (player for player in view.players if player.seat != catcher)
            caught = min(others, key=lambda player: player.cards or 0).seat
        if catcher is None or caught is None:
            raise Refusal(
                say("Nobody to catch: nobody has just played down to one card without UNO")
            )
        return moves.Catch(catcher, caught)
