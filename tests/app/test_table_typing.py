"""What the game master types, without a screen."""

import random

import pytest

from showdown.app.table_mode import typed
from showdown.entry import table_moves as entries
from showdown.text import table as words
from showdown_rules import (
    HOUSE_RULES,
    STANDARD_DECK,
    Mode,
    Record,
    Refusal,
    Waiting,
    moves,
    summarise,
)
from showdown_rules.record.writing import write_line
from tests.app.driving import AWKWARD_NAMES
from tests.app.real_table import record


def game_after(*lines, **options):
    return Record.read(record("table", *lines, **options)).game


def written(text, game):
    entry = typed.read(text, game)
    entries.check(entry, game)
    return " / ".join(write_line(move, game.names) for move in entry.moves)


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("r7|R7|red 7|r 7|  Red   7 |Ann: r7|ann r7|1 r7|a r7", "Ann: r7"),
        ("rs|red skip", "Ann: rs"),
        ("rr|red reverse|rrev", "Ann: rr"),
        ("r+2|r+|red draw two|red +2", "Ann: r+2"),
        ("r2*2|r22|red 2 *2", "Ann: r2*2"),
        ("r+2*1|r+21", "Ann: r+2*1"),
        ("w b|wb|wild blue", "Ann: w blue"),
        ("w+4 g|+4 g|w4g|wild draw four green", "Ann: w+4 green"),
        ("ws yellow 2 Cy|ws y 2 3|wsy2 c|wild showdown y 2 cy", "Ann: ws yellow 2 Cy"),
        ("d|draw", "Ann: draw"),
        ("d r7|draw red 7", "Ann: draw / Ann: r7"),
        ("bo = 5|bo=5|2=5|count Bo = 5|bo has 5", "count Bo = 5"),
        ("cy turn|turn cy|Cy: turn", "Cy: turn"),
        ("cy out|out 3", "Cy: out"),
        ("bo overrule g4|Bo: overrule g4", "Bo: overrule g4"),
    ],
)
def test_spellings(texts, expected):
    game = game_after("top r5")
    assert {written(text, game) for text in texts.split("|")} == {expected}


DREW = ("top r5", "Ann: draw")
DOWN_TO_ONE = ("top r5", "count Ann = 2", "Ann: r6")
UNTIL = {"draw_until_playable": "on"}


@pytest.mark.parametrize(
    ("lines", "rules", "text", "expected"),
    [
        ((), {}, "g5", "top g5"),
        ((), {}, "w b", "top w / Ann: colour blue"),
        (("top w",), {}, "y", "Ann: colour yellow"),
        (DREW, {}, "r7", "Ann: pass / Bo: r7"),
        (DREW, {}, "d", "Ann: pass / Bo: draw"),
        (DREW, {}, "ann r7", "Ann: r7"),
        (DREW, {}, "pass", "Ann: pass"),
        (DREW, UNTIL, "d", "Ann: draw"),
        (DREW, UNTIL, "r7", "Ann: r7"),
        (DREW, UNTIL, "bo r7", "Ann: pass / Bo: r7"),
        (("top r5",), UNTIL, "d2 r7", "Ann: draw / Ann: draw / Ann: r7"),
        (("top r5", "count Ann = 2"), {}, "r6!", "Ann: r6 / Ann: uno"),
        ((*DREW, "count Bo = 2"), {}, "u", "Ann: pass / Bo: uno"),
        (DOWN_TO_ONE, {}, "u", "Ann: uno"),
        (DOWN_TO_ONE, {}, "c", "Bo: catch Ann"),
        (DOWN_TO_ONE, {}, "3 c", "Cy: catch Ann"),
        (("top r5",), {"symbols": "ranks"}, "r0", "Ann: r0*3"),
        (("top r5",), {}, "r0", "Ann: r0"),
        (("top r5",), {"jump_in": "on"}, "cy r5", "Cy: r5"),
        (("top r2",), {"jump_in": "on"}, "b r2", "Bo: r2"),
        (("top r5",), {"seven_zero": "on"}, "r7 3", "Ann: r7 Cy"),
        (("top r5", "Ann: r+2"), {"stacking": "same"}, "d2", "Bo: draw"),
        (("top r5", "Ann: w+4 red"), {"challenge": "on"}, "ch g", "Bo: challenge guilty"),
        (("top r5", "Ann: r1*1"), {}, "bo wins", "Bo: wins"),
    ],
)
def test_what_is_filled_in(lines, rules, text, expected):
    assert written(text, game_after(*lines, **rules)) == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("banana", "'banana' is not a move"),
        ("r10", "'r10' is not a move"),
        ("r2*7", "a symbol is"),
        ("r7 Bo", "Nothing follows a red 7"),
        ("Dee: r7", "There is no player 'dee'"),
        ("an r7", "could be Ann or Andy"),
        ("bo", "Bo: now type a card"),
        ("ws g 9 bo", "1 to 3 cards"),
        ("d2", "counted for you"),
        ("c", "Nobody can be caught"),
        ("ch g", "without challenges"),
        ("g4", "Green 4 does not match red 5"),
        ("bo r4", "It is Ann's turn"),
    ],
)
def test_refusals(text, reason):
    with pytest.raises(Refusal, match=reason):
        written(text, game_after("top r5", players=("Ann", "Bo", "Andy")))


def test_a_colon_or_a_number_reaches_a_player_whose_name_reads_as_a_move():
    game = game_after("top r5", players=("d", "Mary Ann", "r7"), jump_in="on")
    assert written("d r7", game) == "d: draw / d: r7"
    assert written("d: r7", game) == written("1 r7", game) == "d: r7"
    assert written("mary ann r5", game) == "Mary Ann: r5"
    assert written("r7 r5", game) == "r7: r5"


@pytest.mark.parametrize(
    ("lines", "rules", "expected"),
    [
        ((), {}, "Cy deals 7 each and turns up a card"),
        (("top w+4",), {}, "Put it under and turn up another"),
        (("top w",), {}, "Ann names the colour"),
        (("top r+2",), {}, "Ann draws 2 and misses a turn"),
        (("top r5",), {}, "Ann needs red or 5"),
        (("top r5", "Ann: w blue"), {}, "Bo needs blue"),
        (("top r5", "Ann: r+2"), {}, "Bo draws 2 and misses a turn"),
        (("top r5", "Ann: r+2", "Cy: r4"), {}, "Ann needs red or 4"),
        (("top r5", "Ann: rs"), {}, "Bo misses a turn"),
        (("top r5", "Ann: rr"), {}, "Play now goes right"),
        (("top r5", "Ann: r2*2"), {}, "Ann duels Bo for 2"),
        (("top r5", "Ann: rs*2", "Bo: wins"), {}, "Ann takes 2 cards Bo misses a turn"),
        (DREW, {}, "Ann draws a card"),
        (DREW, UNTIL, "Ann draws until a card fits"),
        ((*DOWN_TO_ONE, "Ann: uno"), {}, "Ann calls UNO!"),
        ((*DOWN_TO_ONE, "Cy: catch Ann"), {}, "Caught! Ann draws 2"),
        (("top r5", "Ann: r+2", "Bo: g+2"), {"stacking": "same"}, "Cy draws 4 or stacks"),
        (("top r5", "Ann: r+2", "Bo: draw"), {"stacking": "any"}, "Bo draws 2 and misses a turn"),
        (("top r5", "Ann: w+4 red"), {"challenge": "on"}, "Bo draws 4 or challenges"),
        (("top r5", "Ann: r7 Cy"), {"seven_zero": "on"}, "Ann swaps hands with Cy"),
        (("top r5", "Ann: r0"), {"seven_zero": "on"}, "Every hand goes to the left"),
    ],
)
def test_announcements(lines, rules, expected):
    assert words.announcement(game_after(*lines, **rules))[0].replace("\n", " ") == expected


PIECES = (
    "r g b y w ws +4 +2 + * *2 0 1 2 7 10 99 s d d3 u c p ch guilty ! : = count out turn top "
    "wins tie early overrule colour red leaves Zoë 李 [/] mary ² ٣ \x1b # - nan"
)


@pytest.mark.parametrize("seed", range(12))
def test_any_text_is_refused_or_does_just_what_its_preview_said(seed):
    """Nonsense and legal moves in turn, under random house rules."""
    rng = random.Random(seed)
    rules = {
        name: rng.choice(rule.values)
        for name, rule in HOUSE_RULES.items()
        if rule.values and Mode.TABLE in rule.modes
    }
    saved = Record.read(record("table", players=AWKWARD_NAMES[: rng.choice((4, 10))], **rules))
    taken = 0
    for _ in range(150):
        game = saved.game
        if game.waiting_for in (Waiting.LEFT, Waiting.ROUND, Waiting.NOTHING):
            saved.rewind(rng.randrange(1, len(saved.moves)))
            continue
        before, found = summarise(game), []
        assert words.announcement(game)[0]
        assert words.advice(game, game.names)[0]
        for _ in range(12):
            text = rng.choice(("", " ", " ")).join(rng.choices(PIECES.split(), k=rng.randint(1, 4)))
            try:
                entry = typed.read(text, game, rng.choice((None, *game.seats)))
                assert entries.preview(entry, game)
            except Refusal as refusal:
                assert str(refusal).isprintable()  # noqa: PT017
            else:
                found += [entry] if entries.lack(entry, game) is None else []
        assert summarise(game) == before
        if legal := game.legal_moves():
            move = rng.choice(legal)
            entry = typed.read(write_line(move, game.names), game)
            assert entry.moves == (move,)
            found += [entry] * 2
        entry = (
            rng.choice(found)
            if found
            else entries.Entry(moves.TurnUp(rng.choice(STANDARD_DECK.cards)))
        )
        foreseen = entries.check(entry, game)
        for move in entry.moves:
            saved.push(move)
        assert game.round.history == foreseen.history
        taken += 1
    assert taken > 50
    assert summarise(Record.read(saved.text).game) == summarise(saved.game)
