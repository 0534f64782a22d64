"""Every public name of a release still imports, and takes the arguments that it took."""

import inspect
import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from unittest.mock import MagicMock

import pytest

RELEASED = defaultdict(list)
for listing in Path(__file__).parent.glob("fixtures/*/public_names.txt"):
    for line in listing.read_text("utf-8").splitlines():
        module_name, _, name = line.partition(" ")
        RELEASED[module_name] += [name] if name else []

ON_A_BOARD = ("machine", "micropython", "neopixel", "rp2", "esp32", "uctypes")


@pytest.fixture
def load(monkeypatch):
    """Imports a module. One that needs a board gets stand-ins, and is forgotten afterwards."""
    before = set(sys.modules)

    def load(name):
        try:
            return import_module(name)
        except (ImportError, NameError):
            if not name.startswith("showdown_unit."):
                raise
        sys.modules.update({one: MagicMock() for one in ON_A_BOARD if one not in sys.modules})
        for extra in ("ticks_us", "ticks_ms", "ticks_diff", "ticks_add", "sleep_us", "sleep_ms"):
            monkeypatch.setattr(f"time.{extra}", MagicMock(), raising=False)
        stood_in.append(name)
        return import_module(name)

    stood_in = []
    yield load
    for name in set(sys.modules) - before:
        if stood_in and (name in ON_A_BOARD or name.startswith("showdown_unit.")):
            del sys.modules[name]


def faults(module, entry):
    path, bracket, old = entry.partition("(")
    owner, thing = None, module
    for part in path.split("."):
        if not hasattr(thing, part):
            return [f"{path} is gone"]
        owner, thing = thing, getattr(thing, part)
    if not bracket or isinstance(thing, MagicMock):
        return []
    parameters = list(inspect.signature(thing).parameters.values())
    if inspect.isclass(owner) and parameters and parameters[0].name == "self":
        del parameters[0]
    return [f"{path}: {fault}" for fault in call_faults(parameters, old.rstrip(")").split())]


def call_faults(parameters, old):
    """Call it the old ways: with the least, with all by place, and with all by name."""
    signature = inspect.Signature(parameters)
    star = next((place for place, word in enumerate(old) if word.startswith("*")), len(old))
    by_place = [word.rstrip("=") for word in old[:star]]
    named = [word for word in old if not word.startswith("*")]
    only_by_name = {word.rstrip("="): 0 for word in named[star:]}
    extra = [0] * any(word[:1] == "*" and word[1:2].isalpha() for word in old)
    calls = [
        ([], {word: 0 for word in named if not word.endswith("=")}),
        ([], {word.rstrip("="): 0 for word in named}),
        ([*by_place, *extra], only_by_name),
    ]
    for places, names in calls:
        try:
            bound = signature.bind(*places, **names).arguments
        except TypeError as error:
            return [str(error)]
    return [f"{name} has moved" for name in by_place if bound.get(name, name) != name]


@pytest.mark.parametrize("name", sorted(RELEASED))
def test_a_released_module_keeps_its_names_and_arguments(name, load):
    module = load(name)
    assert [fault for entry in RELEASED[name] for fault in faults(module, entry)] == []


@pytest.mark.parametrize(
    ("now", "fault"),
    [
        (lambda a, b=0, *, c=0, d=0: 0, None),
        (lambda b=0, a=0, *, c=0: 0, "a has moved"),
        (lambda a, b, *, c=0: 0, "missing a required argument"),
        (lambda a, b=0: 0, "unexpected keyword argument 'c'"),
    ],
)
def test_the_check_tells_an_addition_from_a_break(now, fault):
    found = call_faults(list(inspect.signature(now).parameters.values()), ["a", "b=", "*", "c="])
    assert fault in found[0] if fault else found == []
