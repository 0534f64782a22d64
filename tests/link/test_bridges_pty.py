"""The app opens a USB serial bridge only if it is known to be the unit."""

from showdown.unit import bridges
from showdown.unit.api import BridgeFound, LinkState
from tests.link.stand_in import CH340

SEARCHING, CONNECTED, LOST, TROUBLE = LinkState


def plug_bridge(usb, name, unit=None, **options):
    return usb.plug(name, unit, usb_id=CH340, serial_number=None, **options)


def test_an_unknown_bridge_is_asked_about_once_and_not_opened(usb, open_link):
    printer = plug_bridge(usb, "ttyUSB0")
    _, events = open_link()
    assert f"showdown doctor --port {printer.path}" in events.link(SEARCHING)
    usb.let_it_look()
    assert [event.port for event in events.of(BridgeFound)] == [printer.path]
    assert printer.opened == 0


def test_both_answers_are_remembered(usb, unit, open_link):
    printer, board = plug_bridge(usb, "ttyUSB0"), plug_bridge(usb, "ttyUSB1", unit)
    link, events = open_link()
    events.expect(BridgeFound, port=printer.path).answer(False)
    events.expect(BridgeFound, port=board.path).answer(True)
    events.link(CONNECTED)
    link.close()

    _, events = open_link()
    events.link(CONNECTED)
    board.unplug()
    events.link(LOST)
    usb.let_it_look()
    assert (printer.opened, events.of(BridgeFound)) == (0, [])


def test_a_named_bridge_is_remembered_once_a_unit_answers(usb, unit, open_link):
    board = plug_bridge(usb, "ttyUSB0", unit)
    link, events = open_link(board.path)
    events.link(CONNECTED)
    link.close()
    _, later = open_link()
    later.link(CONNECTED)
    assert not events.of(BridgeFound) + later.of(BridgeFound)


def test_a_stranger_in_the_units_socket_is_opened_once_and_then_asked_about(usb, open_link):
    printer = plug_bridge(usb, "ttyUSB0", known=True)
    link, events = open_link(handshake=0.2)
    assert "No unit answers" in events.link(SEARCHING)
    link.close()
    open_link()[1].expect(BridgeFound)
    assert printer.opened == 1


def test_a_yes_works_even_if_it_cannot_be_saved(usb, unit, open_link, home):
    (home / bridges.FILE).mkdir()
    plug_bridge(usb, "ttyUSB0", unit)
    _, events = open_link()
    events.expect(BridgeFound).answer(True)
    events.link(CONNECTED)
