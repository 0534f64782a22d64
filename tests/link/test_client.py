"""The client's answers to rare turns of events, line by line."""

import pytest

from showdown.unit.api import DuelRequest, LinkState, Verdict, VerdictLost
from showdown.unit.client import Client, UnitRefusedError
from showdown.unit.troubles import PortError, Trouble
from showdown_duel import protocol
from showdown_rules.messages import Message, say


class Talk:
    def __init__(self):
        self.client, self.now = Client(), 0.0
        self.meet("aaaaaa")

    def sent(self):
        self.now += 0.3
        return protocol.Reader().feed(self.client.tick(self.now))

    def commands(self):
        return [(line.number, line.verb) for line in self.sent() if line.verb != "ping"]

    def hear(self, number, text):
        self.client.receive(protocol.encode(self.boot, number, text), self.now)
        return [e for e in self.client.take_events() if isinstance(e, Verdict | VerdictLost)]

    def meet(self, boot, last_command=0):
        self.boot = boot
        self.client.connect("a port")
        self.hear(self.sent()[0].number, f"unit {last_command} 0 1.0.0 pico leds none 1")
        assert self.client.state is LinkState.CONNECTED


def test_an_arm_overtaken_by_another_program_is_reported_and_holds_nothing_up():
    talk = Talk()
    ticket = talk.client.arm(DuelRequest(2))
    assert talk.commands() == [(1, "arm")]
    talk.meet("aaaaaa", last_command=5)
    assert [event.ticket for event in talk.hear(1, "state 5 0 0 idle 1 0 - -")] == [ticket]
    talk.client.arm(DuelRequest(2))
    assert talk.commands() == [(6, "arm")]


def test_an_overtaken_cancel_is_sent_anew_but_not_a_test_firing():
    talk = Talk()
    firing = talk.client.request("fire a 1 confirmed")
    talk.client.cancel()
    assert talk.commands() == [(1, "fire")]
    talk.hear(1, "state 5 0 0 idle 1 0 - -")
    with pytest.raises(UnitRefusedError, match="Another program"):
        firing.result(0)
    assert talk.commands() == [(6, "cancel")]
    talk.hear(2, "state 9 0 0 idle 1 0 - -")
    assert talk.commands() == [(10, "cancel")]


def test_no_verdict_follows_the_news_that_it_is_lost():
    talk = Talk()
    talk.client.arm(DuelRequest(2))
    talk.sent()
    talk.hear(1, "ok")
    assert len(talk.hear(1, "state 3 0 0 idle 1 0 - -")) == 1
    assert talk.hear(1, "verdict 1 win a 2000 1000 2 1") == []


def test_a_unit_swapped_out_and_in_again_repeats_no_verdict():
    talk = Talk()
    assert len(talk.hear(1, "verdict 0 win a 2000 1000 1 1")) == 1
    talk.meet("bbbbbb")
    assert len(talk.hear(1, "verdict 0 win b 1000 2000 1 1")) == 1
    talk.meet("aaaaaa")
    assert talk.hear(1, "verdict 0 win a 2000 1000 1 1") == []


def test_a_start_asked_for_during_trouble_does_not_go_off_later():
    talk = Talk()
    talk.client.troubled(PortError(Trouble.BUSY, "busy"))
    talk.client.start()
    talk.meet("aaaaaa")
    assert talk.commands() == []


def test_muting_outlasts_another_programs_visit():
    talk = Talk()
    talk.client.mute(True)
    talk.sent()
    talk.hear(1, "ok")
    talk.meet("aaaaaa", last_command=3)
    assert talk.commands() == [(4, "mute")]


def test_what_a_player_reads_is_a_message_that_can_be_translated():
    talk = Talk()
    client = talk.client
    client.arm(DuelRequest(2))
    talk.sent()
    client.receive(protocol.encode(talk.boot, 1, "no not today"), talk.now)
    client.tick(talk.now + 60)
    client.receive(protocol.encode("-", 0, "unit", 7), talk.now)
    client.troubled(PortError(Trouble.GONE, say("The unit restarted.")))
    lost, *links = client.take_events()
    texts = [lost.reason, *(link.detail for link in links)]
    assert [type(text) for text in texts] == [Message] * 4
    assert lost.reason.values == {"cause": "not today"}
