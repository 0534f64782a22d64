"""A match being played: moves come in, are checked and saved, and views go out."""

from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from showdown.live.autoplay import Autoplay
from showdown.live.clock import Timer
from showdown.live.duel import Duellist, LiveDuel
from showdown.live.listeners import Listeners
from showdown.live.room import Pause, Room
from showdown.live.verdicts import DuelResult, tie_move, verdict_move
from showdown.live.versions import Versions
from showdown.live.views import GameView, Scene, must_pass, view_of
from showdown.session import Session
from showdown.unit.api import Verdict
from showdown_rules import Duel, Game, Mode, Move, Waiting

_LAST_MOVE_S = 1.2  # how long a card on screen stays in view before its duel or the results
_UNTIL_ASKED = frozenset({Pause.UNDONE, Pause.DUEL_PUT_OFF})  # `go_on` ends these


class LiveGame:
    """Runs a session in a room until it is closed, whoever is or is not looking.

    It moves the bots, passes for a card that does not fit, and opens each duel. `changed` is
    told after every change, and by then the game is on disk or `session.trouble` says why not.
    """

    def __init__(self, session: Session, room: Room) -> None:
        self.session = session
        self.room = room
        self.changed = Listeners[[]]()
        self.scene = Scene.TABLE
        self.duel: LiveDuel | None = None
        self.closed = False
        # Duels begun on the unit's own button. Each stays until it is logged or turned down.
        self.lone_duels: deque[Verdict] = deque()
        self.on_phones: frozenset[int] = frozenset()  # seats whose hands the keyboard never gets
        self._stand_ins: dict[int, str] = {}
        self._versions = Versions()
        self._autoplay = Autoplay(room, self._play_by_itself)
        self._next = Timer()
        self._duel_put_off = False
        room.begin(self)
        self.changed.add(room.changed.tell)
        if self.real_cards:
            room.units.on_lone_duel = self._note_lone_duel
        self.plan()

    def close(self) -> None:
        """Disarm any duel, and save."""
        if self.closed:
            return
        self.closed = True
        self._cancel()
        if self.duel:
            self.duel.close()
        self.room.units.on_lone_duel = None
        self.session.close()
        self.room.end(self)

    def retry_saving(self) -> str | None:
        """Why the game is not on disk, if it still is not."""
        return self.session.retry_saving()

    # How it stands

    @property
    def game(self) -> Game:
        """For the game master to read. Ask each time: an undo replaces it."""
        return self.session.game

    @property
    def real_cards(self) -> bool:
        return self.game.setup.mode is not Mode.SCREEN

    @property
    def version(self) -> int:
        return self._versions.current

    @property
    def bots(self) -> dict[int, str]:
        """The level of each seat that a bot plays, also in a person's place."""
        game = self.game
        levels = {seat: game.players[seat].bot or self._stand_ins.get(seat) for seat in game.seats}
        return {seat: level for seat, level in levels.items() if level}

    @property
    def pauses(self) -> frozenset[Pause]:
        duel_waits = self.duel is None and self.game.waiting_for is Waiting.DUEL
        own = {
            Pause.UNDONE: self.session.can_redo,
            Pause.DUEL_PUT_OFF: self._duel_put_off,
            Pause.LONE_DUEL: duel_waits and bool(self.lone_duels),
            Pause.UNIT_LOST: self.duel is not None and self.duel.cut_off,
        }
        return self.room.pauses | {reason for reason, holds in own.items() if holds}

    @property
    def waits_for_go_on(self) -> bool:
        """Whether an undo or a duel that was put off holds back what would happen by itself."""
        game = self.game
        if not self.pauses & _UNTIL_ASKED or game.round is None:
            return False
        if game.waiting_for is Waiting.DUEL:
            return True
        return not self.real_cards and (game.round.turn in self.bots or must_pass(game))

    def view(self, seat: int | None = None) -> GameView:
        """What this seat may know. With no seat, what anybody may."""
        view = view_of(self.game, seat)
        return replace(view, version=self.version, scene=self.scene, pauses=self.pauses)

    # What people do

    def submit(self, *wanted: Move, version: int | None = None) -> None:
        """Make and save all the moves as one step of undo, or raise `Refusal` and make none.

        `version` is that of the view they were chosen from. Leave it out only if they were
        chosen from the game as it is now.
        """
        if version is not None:
            self._versions.check(self.game, wanted, version)
        self._make(wanted)
        self._after_change()

    def undo(self) -> list[Move]:
        """Take back one step, and return its moves. Nothing then moves until `go_on` or a move."""
        return self._retrace(self.session.undo)

    def redo(self) -> list[Move]:
        return self._retrace(self.session.redo)

    def go_on(self) -> None:
        """End the pause that follows an undo, or a duel that was put off."""
        self._duel_put_off = False
        self.session.forget_undone()
        self.plan()

    def set_seats(self, on_phones: Collection[int], stand_ins: Mapping[int, str]) -> None:
        """Say which people are on phones, and for whom a bot plays. The record does not change."""
        wanted = frozenset(on_phones), {} if self.real_cards else dict(stand_ins)
        if wanted != (self.on_phones, self._stand_ins):
            self.on_phones, self._stand_ins = wanted
            self.plan()

    def take_lone_duel(self) -> Verdict:
        """Remove the oldest duel that was fought on the unit alone, to log it or to forget it."""
        verdict = self.lone_duels.popleft()
        self.plan()
        return verdict

    def _make(self, wanted: Sequence[Move]) -> None:
        self.session.do(*wanted, step=self.session.starts_step(wanted[0]))
        self._versions.note(wanted)

    def _retrace(self, undo_or_redo: Callable[[], list[Move]]) -> list[Move]:
        step = undo_or_redo()
        self._versions.note()
        if self.duel:
            self.duel.close()
        self._after_change()
        return step

    def _after_change(self) -> None:
        duel_waits = self.game.waiting_for is Waiting.DUEL
        self._duel_put_off &= duel_waits
        if self.duel and (self.duel.result or not duel_waits):
            self.duel.close()  # play has gone on, so its verdict can no longer be overruled
        else:
            self.plan()

    # What happens by itself

    def plan(self) -> None:
        """Drop what was going to happen by itself, decide again, and tell the viewers."""
        if self.closed:
            return
        self._cancel()
        game = self.game
        waiting = game.waiting_for
        last_move_s = 0.0 if self.real_cards else _LAST_MOVE_S
        if self.duel:
            self.scene = Scene.DUEL
        elif waiting is Waiting.LEFT:
            self.scene = Scene.COUNTING
        elif waiting in (Waiting.ROUND, Waiting.NOTHING):
            nothing_new = self.session.can_redo or game.round is None or not last_move_s
            if nothing_new or self.scene is Scene.RESULTS:
                self.scene = Scene.RESULTS
            else:
                self.scene = Scene.TABLE
                self._next = self.room.after(last_move_s, self._show_results)
        else:
            self.scene = Scene.TABLE
            if self.pauses:
                pass
            elif waiting is Waiting.DUEL:
                self._next = self.room.after(last_move_s, self._open_duel)
            elif not self.real_cards:
                self._autoplay.plan(game, self.bots)
        self.changed.tell()

    def _cancel(self) -> None:
        self._next.cancel()
        self._autoplay.cancel()

    def _play_by_itself(self, chosen: list[Move]) -> None:
        if chosen:
            self.submit(*chosen)
        else:
            self._autoplay.plan(self.game, self.bots)

    def _show_results(self) -> None:
        self.scene = Scene.RESULTS
        self.plan()

    # Duels

    def _open_duel(self) -> None:
        game = self.game
        assert game.round
        duel = game.round.duel
        assert duel
        players = (replace(game.players[seat], bot=self.bots.get(seat)) for seat in duel.seats)
        first, second = (Duellist.of(player, self.room.rng) for player in players)
        attended = not (first.is_bot and second.is_bot)
        self.duel = LiveDuel(
            self.room,
            (first, second),
            duel.cards,
            real_cards=self.real_cards,
            on_tie=lambda times: self._make([tie_move(duel, times)]),
            on_verdict=lambda result: self._make([verdict_move(duel, result)]),
            on_overrule=partial(self._overrule, duel) if attended else None,
            on_close=self._duel_closed,
        )
        self.duel.changed.add(self.room.changed.tell)
        self.duel.open()
        self.plan()

    def _overrule(self, duel: Duel, result: DuelResult) -> None:
        self.session.undo()
        self._make([verdict_move(duel, result)])

    def _duel_closed(self) -> None:
        self.duel = None
        self._duel_put_off = self.game.waiting_for is Waiting.DUEL
        self.plan()

    def _note_lone_duel(self, verdict: Verdict) -> None:
        self.lone_duels.append(verdict)
        self.plan()
