"""Turns a unit's verdict into a move for the rules, both in play and in `simulate`."""

from dataclasses import dataclass

from showdown.unit.api import Outcome, Side, Verdict
from showdown_duel import verdict as judging
from showdown_rules import Duel, Move, moves
from showdown_rules.cards import MAX_DUEL_CARDS

Times = tuple[float | None, float | None]
_TIMEOUT_TICKS = 5000 * judging.TICKS_PER_MS


@dataclass(frozen=True)
class DuelResult:
    """Indexes and pairs are in the order the duellists were given, whoever had which paddle."""

    loser: int
    early: bool = False  # the loser pressed before green
    # After green, without head starts; negative if early; None for no press.
    times_ms: Times = (None, None)
    manual: bool = False  # the table decided, not the unit
    fired: bool = False  # the unit threw real cards

    @property
    def winner(self) -> int:
        return 1 - self.loser


def times_of(verdict: Verdict, paddles: tuple[int, int]) -> Times:
    """`paddles` gives the duellist, 0 or 1, at paddle A and the one at paddle B."""
    return verdict.times_ms[paddles.index(0)], verdict.times_ms[paddles.index(1)]


def result_of(verdict: Verdict, paddles: tuple[int, int] = (0, 1)) -> DuelResult | None:
    """None for a tie or a timeout."""
    if verdict.loser is None:
        return None
    early = verdict.outcome is Outcome.EARLY
    times = times_of(verdict, paddles)
    return DuelResult(paddles[verdict.loser], early, times, fired=verdict.fired)


def verdict_move(duel: Duel, result: DuelResult) -> moves.Verdict:
    """An early press is written for the loser, and a win for the winner."""
    index = result.loser if result.early else result.winner
    return moves.Verdict(
        duel.seats[index],
        moves.Result.EARLY if result.early else moves.Result.WINS,
        result.times_ms[index],
        result.times_ms[1 - index],
    )


def tie_move(duel: Duel, times_ms: Times) -> moves.Verdict:
    return moves.Verdict(duel.seat, moves.Result.TIE, *times_ms)


def lone_duel_move(duel: Duel, verdict: Verdict, loser: int) -> moves.Verdict:
    """The move for a duel on the unit alone, once the table has said which seat lost it."""
    in_order = duel.seats.index(loser) == verdict.loser
    result = result_of(verdict, (0, 1) if in_order else (1, 0))
    assert result, "a tie on the unit alone is not passed on"
    return verdict_move(duel, result)


def lone_duel_moves(verdict: Verdict, winner: int, loser: int) -> list[Move]:
    """In scores mode, the duel itself and its verdict."""
    seats = (loser, winner) if verdict.loser is Side.A else (winner, loser)
    duel = Duel(*seats, min(max(verdict.cards, 1), MAX_DUEL_CARDS))
    return [moves.CallDuel(*seats, duel.cards), lone_duel_move(duel, verdict, loser)]


def judged_move(
    duel: Duel, times_ms: tuple[float, float], head_starts_ms: tuple[int, int]
) -> moves.Verdict:
    """One run of a duel whose two presses are known, judged by the code that the unit runs."""
    judged = judging.judge(
        [round(time * judging.TICKS_PER_MS) for time in times_ms],
        [_TIMEOUT_TICKS, _TIMEOUT_TICKS],
        (head_starts_ms[0] - head_starts_ms[1]) * judging.TICKS_PER_MS,
        0,
        _TIMEOUT_TICKS,
    )
    assert judged, "both presses are known"
    outcome, loser = judged
    side = None if loser is None else Side(loser)
    result = result_of(Verdict(None, Outcome(outcome), side, times_ms, duel.cards, fired=False))
    return verdict_move(duel, result) if result else tie_move(duel, times_ms)
