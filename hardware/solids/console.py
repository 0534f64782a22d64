"""The console: the lights, the start button and the power switch, between the two players."""

from hardware.design import dimensions as d
from hardware.design import places as at
from hardware.solids.shapes import (
    ENGRAVING,
    Solid,
    about,
    bore,
    box,
    cut,
    lettering,
    peg,
    prism,
    shell,
)


def console() -> Solid:
    top, front = at.CONSOLE_TOP, at.CONSOLE_FRONT
    roof, led = (top - d.WALL, top), d.LED_HOLE + d.CLEARANCE
    body = shell(
        d.CONSOLE_LENGTH,
        about(d.CONSOLE_Y, d.CONSOLE_WIDTH),
        (d.DECK_TOP, top),
        d.WALL,
        [screw.seat[:2] for screw in at.CONSOLE_SCREWS],
    )
    rocker_x, rocker_z = map(about, at.POWER_SWITCH, d.ROCKER_HOLE)
    lights = *at.BAR_LIGHTS, at.GREEN_LIGHT, *at.ARROW_LIGHTS
    live_x, live_z = at.LIVE_LIGHT
    return cut(
        body,
        *(peg(place, led, roof) for place in lights),
        peg(at.START_BUTTON, d.BUTTON_HOLE + d.CLEARANCE, roof),
        box(rocker_x, (front, front + d.WALL), rocker_z),
        bore((live_x, front, live_z), at.BACKWARD, led, (0, d.WALL), at.DOWN),
        lettering("LIVE", 8, (live_x, front + 6, top)),
        *(_arrow(side) for side in at.SIDES),
        # Each letter is upright for its own player.
        lettering("A", 16, (-26, front + 58, top), turn=-90),
        lettering("B", 16, (26, front + 58, top), turn=90),
    )


def _arrow(side: int) -> Solid:
    y = at.GREEN_LIGHT[1]
    half = [(10, 2.5), (19, 2.5), (19, 7)]
    outline = [*half, (27, 0), *((x, -across) for x, across in reversed(half))]
    height = at.CONSOLE_TOP - ENGRAVING, at.CONSOLE_TOP
    return prism([(side * x, y + across) for x, across in outline], "z", height)
