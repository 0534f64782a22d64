"""Random requests, well-formed or not, from a phone that means harm."""

import json
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from showdown import web
from showdown.web.scenes import SCENES
from showdown_rules import Player, Refusal, moves
from tests.live.playing import new_room
from tests.live.scripted_unit import ScriptedUnit
from tests.rules.tables import match, next_moves, position
from tests.web.gallery import Roster
from tests.web.pretend import Pretend, new_hub

SOURCE = "".join(path.read_text("utf-8") for path in Path(web.__file__).parent.rglob("*.py"))
FIELDS = sorted({*re.findall(r'request\.\w+\("(\w+)"\)', SOURCE), "seat"} - {"scene", "do"})
ACTIONS = [(s.name, name[3:]) for s in SCENES for name in dir(s) if name.startswith("do_")]
FORBIDDEN = ["undo", "redo", "fire", "start", "score", "__init__", "", "hello", "ping"]
LIKELY = [
    0,
    1,
    2,
    3,
    True,
    "red",
    "g",
    "Ann",
    "Bo",
    "Cy",
    "Zed",
    ["r3"],
    ["w"],
    ["ws"],
    ["r7", "g7"],
]
NASTY = [
    *(None, False, -1, 99, 10**30, 1.5, float("nan"), float("inf"), 1e308, "", " ", "0", "\0"),
    *("\ud800", "\x1b[2J", "{x}", "<script>", "../x", "x" * 500, "²", "\u202eAnn", "a.²", "Bo bot"),
    *([], [[]], [None], [1], ["r3"] * 99, ["w", "w"], ["?"], ["\ud800"], {}, {"a": 1}),
]
HOSTS_OWN = (moves.SetScore, moves.Leave, moves.Rename, moves.HeadStart, moves.SitAfter)
RULES = "jump-in on, challenge on, stacking any, seven-zero on, multiples on, false-catch 1"


def random_request(rng, phone):
    page = phone.page
    offered = [one["request"] for one in (*page.get("cards", ()), *page.get("buttons", ()))]
    scene, do = rng.choice(ACTIONS)
    request = {"scene": scene, "do": do if rng.random() < 0.9 else rng.choice(FORBIDDEN)}
    if any(offered) and rng.random() < 0.4:
        request = rng.choice([one for one in offered if one])
    request = {"id": str(rng.random()), "at": page["at"], **request}
    for field in rng.sample(FIELDS, rng.randrange(len(FIELDS))):
        if field not in request or rng.random() < 0.1:
            request[field] = rng.choice(LIKELY if rng.random() < 0.6 else NASTY)
    return request


@pytest.mark.parametrize("mode", ["screen", "table", "scores"])
@pytest.mark.parametrize("name", ["Ann", None])
def test_no_request_fails_acts_for_another_seat_corrects_the_game_or_fires(mode, name):
    rng, board = Random(f"{mode} {name}"), ScriptedUnit()
    hub = new_hub(match(mode, 3, "round", rules=RULES), new_room(board=board))
    live, made = hub.live, hub.live.session.record.moves
    others = [Pretend(hub, other) for other in ("Bo", "Cy", "Ann") if other != name]
    phone = Pretend(hub, name, watching=not name)
    own_moves = 0
    for _ in range(800):
        request, before = random_request(rng, phone), len(made)
        phone.send(**request)
        assert not phone.phone.closed, request
        assert len(made) >= before, request
        for move in made[before:]:
            own_moves += 1
            assert not isinstance(move, HOSTS_OWN), request
            if not isinstance(move, moves.Pile | moves.CallDuel | moves.GoOut):
                assert name, request
                assert move.seat == 0, request
        if rng.random() < 0.1 and not live.game.winners:
            with suppress(AssertionError, Refusal):  # with real cards, no move may be due
                live.submit(*next_moves(live.game, rng))
    assert board.starts == 0
    assert [other.last("frame")["name"] for other in others[:2]] == ["Bo", "Cy"]
    assert own_moves > 10 or (mode, name) != ("screen", "Ann"), "the requests must get somewhere"


def test_no_request_in_set_up_removes_or_unseats_anybody_else():
    rng, hub = Random(1), new_hub()
    roster = Roster(hub.room, Player("Ann"), Player("Bo"))
    bo, phone = Pretend(hub, "Bo"), Pretend(hub)
    for _ in range(1000):
        phone.send(**random_request(rng, phone))
        assert not phone.phone.closed
        assert [player.name for player in roster.players[:2]] == ["Ann", "Bo"]
        assert len(roster.players) <= 3
    assert bo.last("frame")["name"] == "Bo"


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from([*FIELDS, "scene"]), inner)
    ),
    max_leaves=8,
)


def test_any_text_at_all_gets_a_clear_answer_and_changes_nothing():
    hub = new_hub(position("r3 b3 / g4 g5"))
    ann = Pretend(hub, "Ann")

    @settings(deadline=None, max_examples=150, suppress_health_check=list(HealthCheck))
    @given(st.text() | JSON.map(json.dumps) | st.sampled_from(["[" * 2000, "9" * 9000]))
    def send(text):
        before = len(ann.heard)
        ann.send_text(text)
        (answer,) = ann.heard[before:]
        assert answer["refused"] == "The game did not understand this phone. Reload the page."

    send()
    assert hub.live.version == 1
    assert "refused" not in ann.tap("red 3")
