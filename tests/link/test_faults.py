"""A share of the soak in bench/link_faults.py, and proof that it can fail."""

import itertools
from collections import Counter

import pytest

from showdown.unit.client import Client
from showdown_duel import protocol
from showdown_unit.console import Console
from tests.link.faults import audit
from tests.link.faults.evening import DUELS, MISHAPS, MOMENTS, Evening
from tests.link.faults.wire import LINE_FAULTS

EVENINGS = 50


def test_a_thousand_duels_over_a_failing_link():
    counts = sum((Evening(seed).play() for seed in range(EVENINGS)), Counter())
    assert counts["duels", "settled"] == EVENINGS * DUELS
    assert all(counts[pair] for pair in itertools.product(MISHAPS, MOMENTS))
    assert all(counts["lines", fault] for fault in LINE_FAULTS)
    assert counts["verdicts", "lost: reported"]
    assert counts["runs", "fired"] > EVENINGS * DUELS / 2


def test_an_evening_repeats_from_its_seed():
    assert Evening(1).play() == Evening(1).play() != Evening(2).play()


def without_checksum(patch):
    patch.setattr(protocol, "crc32", lambda body: 0)


def host_takes_a_verdict_again(patch):
    on_verdict = Client._on_verdict

    def forgetful(client, message):
        client._verdicts = message.number - 1
        on_verdict(client, message)

    patch.setattr(Client, "_on_verdict", forgetful)


def unit_runs_a_command_again(patch):
    handle = Console._handle

    def forgetful(console, message):
        if message.verb == "arm":
            console._command = message.number - 1
        handle(console, message)

    patch.setattr(Console, "_handle", forgetful)


def host_arms_again_after_a_restart(patch):
    restarted = Client._restarted

    def eager(client):
        awaited, client._awaited = client._awaited, None
        restarted(client)
        client._awaited = awaited
        if awaited and awaited.number:
            awaited.number = 0
            client._commands.add(awaited)

    patch.setattr(Client, "_restarted", eager)


def host_keeps_a_loss_to_itself(patch):
    patch.setattr(Client, "_report_lost", lambda client, reason: None)


def unit_drops_its_own_duels(patch):
    add = Console.add_verdict
    patch.setattr(Console, "add_verdict", lambda c, text, own: text[0] == "0" or add(c, text, own))


@pytest.mark.parametrize(
    ("sabotage", "breach"),
    [
        (without_checksum, audit.WRONG),
        (host_takes_a_verdict_again, audit.TWICE),
        (unit_runs_a_command_again, audit.FIRING),
        (host_arms_again_after_a_restart, audit.FIRING),
        (host_keeps_a_loss_to_itself, audit.HANG),
        (unit_drops_its_own_duels, audit.UNREPORTED),
    ],
)
def test_the_audit_catches(monkeypatch, sabotage, breach):
    def breaches():
        for seed in range(200):
            try:
                Evening(seed).play()
            except audit.BreachError as error:
                yield error.kind

    sabotage(monkeypatch)
    assert breach in breaches()
