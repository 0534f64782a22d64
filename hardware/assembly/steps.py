"""The steps of the assembly guide, in order. The last one holds the whole unit."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from hardware.assembly import bought
from hardware.assembly import pieces as p
from hardware.assembly.meshes import Shape, aimed, block, swung
from hardware.assembly.pieces import Group, Piece, Step, placed, printed, screws
from hardware.design import dimensions as d
from hardware.design import mechanisms as m
from hardware.design import parts
from hardware.design import places as at

Steps = dict[str, Step]

LID_HINGE = 0, d.LID_HINGE_Y, d.LID_HINGE_Z
PADDLE_HINGE = d.PADDLE_HINGE, 0, d.PADDLE_HINGE_Z
_IDLER_PIVOT = d.IDLER_PIVOT_X, 0, d.IDLER_PIVOT_Z
_LEVER_PIVOT = m.LEVER_PIVOT_X, 0, -d.LEVER_DEPTH
_ON_PINS, _ON_SOCKETS = 2.5, 11.0  # the gap under a Pico


@dataclass(frozen=True)
class Unit:
    """One way to build it, and where its moving parts stand, in degrees."""

    ejector: parts.Ejector = "roller"
    board: Literal["carrier", "breadboard"] = "carrier"
    lid: float = 0
    paddles: float = 0
    idler: float = 0  # lifted by cards
    levers: float = m.LEVER_REST

    @property
    def lane(self) -> at.Vector:
        return 0, d.LANE_Y, m.lane_z(self.ejector)

    def pieces(self) -> tuple[Piece, ...]:
        return steps(self)["close"].pieces


def steps(unit: Unit) -> Steps:
    done = _paddle(unit)
    done |= _base(unit, done["paddle"].pieces)
    done["console"] = _console()
    body = _roller() if unit.ejector == "roller" else _solenoids(unit)
    done |= body | _lid(unit, [*body.values()][-1].pieces)
    done["deck"] = Step(
        (printed("deck", p.TEAL),),
        (
            Group("Console", done["console"].pieces, (0, 0, 34)),
            Group("Ejector", placed(done["guide"].pieces, unit.lane), (0, 0, 34)),
            *screws(at.CONSOLE_SCREWS + at.EJECTOR_SCREWS),
        ),
    )
    done["close"] = Step(
        done["hatch"].pieces,
        (Group("From step 10", done["deck"].pieces, (0, 0, 60)), *screws(at.DECK_SCREWS, 90)),
    )
    return done


def _one(label: str, shape: Shape, colour: p.Colour, start: at.Vector) -> Group:
    return Group(label, (Piece(label.lower(), shape, colour),), start)


def _paddle(unit: Unit) -> Steps:
    sunk = math.sin(math.radians(unit.paddles))
    tip = m.PADDLE_SWITCH_AT_REST - sunk * (d.PADDLE_SWITCH - d.PADDLE_HINGE)
    switch = bought.lever_switch(tip - 0.1).rotate((0, 0, 90)).translate(at.PADDLE_SWITCH)
    first = Step(
        (printed("paddle-housing", p.TEAL),),
        (_one("Paddle switch", switch, p.BLACK, (0, 0, 48)), *screws(at.PADDLE_SWITCH_SCREWS)),
    )
    # Measured at the spring's far side, where the tilted paddle is lowest.
    reach = d.PADDLE_SPRING + parts.PADDLE_SPRING.size[0] / 2 - d.PADDLE_HINGE
    coil = bought.spring(parts.PADDLE_SPRING, d.PADDLE_SPRING_LENGTH - sunk * reach)
    spring = Piece("spring", coil, p.BRASS, parts.PADDLE_SPRING)
    paddle = printed("paddle", p.ORANGE)
    paddle = replace(paddle, shape=swung(paddle.shape, PADDLE_HINGE, (0, unit.paddles, 0)))
    groups = (
        Group("Paddle spring", (spring.placed((d.PADDLE_SPRING, 0, d.WALL)),), (0, 0, 40)),
        Group("Paddle", (paddle,), (0, 0, 72)),
        *screws([*at.PADDLE_HINGE_SCREWS, at.PADDLE_STOP_SCREW]),
    )
    return {"paddle-switch": first, "paddle": Step(first.pieces, groups)}


def _base(unit: Unit, paddle: tuple[Piece, ...]) -> Steps:
    edge = d.BASE_LENGTH / 2
    housings = (
        Group(label, placed(paddle, (side * edge, d.PADDLE_Y, 0), side < 0), (0, 0, 48))
        for side, label in zip(at.SIDES, ("Paddle A", "Paddle B"), strict=True)
    )
    joined = Step((printed("base", p.TEAL),), tuple(housings))
    board = Step(joined.pieces, _carrier() if unit.board == "carrier" else _breadboard())
    holder = Piece("battery", bought.battery().translate((d.BATTERY_X, 0, d.WALL)), p.BRASS)
    feet = at.BASE_FEET + [
        (side * (edge + x), d.PADDLE_Y + y) for side in at.SIDES for x, y in at.PADDLE_FEET
    ]
    foot = Piece("foot", bought.foot(), p.BLACK, parts.FOOT)
    below = (
        Group("Hatch and holder", (printed("hatch", p.ORANGE), holder), (0, 0, -50)),
        *screws(at.HATCH_SCREWS, 80),
        Group(f"{len(feet)} feet", tuple(foot.placed((x, y, 0)) for x, y in feet), (0, 0, -18)),
    )
    return {"paddles": joined, unit.board: board, "hatch": Step(board.pieces, below)}


def _pico(usb: at.Vector, standing: float) -> tuple[Piece, Group]:
    plug = Piece("usb plug", bought.usb_plug(standing).translate(usb), p.BLACK, is_room=True)
    return Piece("pico", bought.pico(standing).translate(usb), p.GREEN), Group(
        "", (plug,), (0, 30, 0)
    )


def _carrier() -> tuple[Group, ...]:
    place = d.BOARD_X, d.BOARD_Y, d.BOARD_Z
    usb = d.BOARD_X, d.BOARD_Y + d.BOARD_LENGTH / 2, d.BOARD_Z + d.BOARD_THICKNESS
    pico, plug = _pico(usb, _ON_SOCKETS)
    room = bought.carrier_room().translate(place) - pico.shape
    board = (
        Piece("carrier", bought.carrier().translate(place), p.BOARD),
        pico,
        Piece("room on the carrier", room, p.BOARD, is_room=True),
    )
    return (
        Group("Board seat", (printed("board-seat", p.ORANGE),), (0, 0, 48)),
        Group("Carrier board", board, (0, 0, 72)),
        *screws(at.BOARD_SCREWS, 100),
        plug,
    )


def _breadboard() -> tuple[Group, ...]:
    length, width, height = parts.BREADBOARD.size
    back = d.BOARD_Y + d.BOARD_LENGTH / 2
    middle = d.BOARD_X, back - length / 2
    pico, plug = _pico((d.BOARD_X, back, d.WALL + height), _ON_PINS)
    room = block((width, length, d.BREADBOARD_ROOM_ABOVE), middle, d.WALL + height) - pico.shape
    board = (
        Piece("breadboard", block((width, length, height), middle, d.WALL), p.CREAM),
        pico,
        Piece("room on the breadboard", room, p.CREAM, is_room=True),
    )
    return Group("Breadboard", board, (0, 0, 60)), plug


def _console() -> Step:
    def lights(label: str, colour: p.Colour, places: list[m.Point]) -> Group:
        light = Piece(label.lower(), bought.led(), colour)
        under_roof = at.CONSOLE_TOP - d.WALL
        return Group(label, tuple(light.placed((x, y, under_roof)) for x, y in places), (0, 0, -44))

    button = (*at.START_BUTTON, at.CONSOLE_TOP)
    (live_x, live_z), (rocker_x, rocker_z) = at.LIVE_LIGHT, at.POWER_SWITCH
    live = aimed(bought.led(), (live_x, at.CONSOLE_FRONT + d.WALL, live_z), at.FORWARD)
    rocker = aimed(bought.power_switch(), (rocker_x, at.CONSOLE_FRONT, rocker_z), at.FORWARD)
    groups = (
        _one("Live light", live, p.RED, (0, 20, 0)),
        lights("Bar", p.YELLOW, at.BAR_LIGHTS),
        lights("Green", p.GREEN, [at.GREEN_LIGHT]),
        lights("Arrows", p.RED, at.ARROW_LIGHTS),
        _one("Start button", bought.start_button().translate(button), p.BLUE, (0, 0, 48)),
        _one("Button's nut", bought.button_nut().translate(button), p.STEEL, (0, 0, -62)),
        _one("Power switch", rocker, p.BLACK, (0, -42, 0)),
    )
    return Step((printed("console", p.CREAM),), groups)


def _roller() -> Steps:
    wheel = Piece("wheel", bought.ring(parts.WHEEL), p.BLACK, parts.WHEEL)
    motor = Piece("motor", bought.motor(), p.BRASS)
    drive = motor.placed((0, d.MOTOR_Y, at.WHEEL_Z)), wheel.placed((0, 0, at.WHEEL_Z))
    groups = (
        Group("Motor and wheel", drive, (0, 0, -44)),
        Group("Motor clamp", (printed("motor-clamp", p.ORANGE),), (0, 0, -62)),
        *screws(at.CLAMP_SCREWS, 84),
    )
    return {"roller": Step((printed("roller-body", p.BLUE),), groups)}


def _both_ways(group: Group) -> tuple[Group, Group]:
    x, y, z = group.start
    return group, Group("", placed(group.pieces, (0, 0, 0), half_turn=True), (-x, -y, z))


def _solenoids(unit: Unit) -> Steps:
    weighted = Step((printed("lever", p.ORANGE),), screws(at.WEIGHT_SCREWS, 34))
    lever = tuple(
        replace(piece, shape=piece.shape.rotate((0, unit.levers, 0)).translate(_LEVER_PIVOT))
        for piece in weighted.pieces
    )
    (axle,) = screws([at.LEVER_SCREW], 62)
    levers = Step(
        (printed("solenoid-body", p.BLUE),),
        (*_both_ways(Group("Lever", lever, (0, 0, -62))), *_both_ways(axle)),
    )
    plunger = bought.plunger().translate((m.plunger_gap(unit.levers), 0, 0))
    solenoid = Piece("solenoid", bought.solenoid(), p.BRASS), Piece("plunger", plunger, p.STEEL)
    place = m.SOLENOID_FRONT, d.SOLENOID_Y, m.SOLENOID_Z
    coils = _both_ways(Group("Throws toward B", placed(solenoid, place), (0, 0, -50)))
    coils = coils[0], replace(coils[1], label="Throws toward A")
    return {"weights": weighted, "levers": levers, "solenoids": Step(levers.pieces, coils)}


def _idler(unit: Unit) -> Steps:
    bearing = Piece("bearing", bought.ring(parts.BEARING), p.BRASS, parts.BEARING)
    arm = Step(
        (printed("idler-arm", p.ORANGE),),
        (
            Group("Bearing", (bearing.placed((0, 0, at.BEARING_Z)),), (16, 0, 0)),
            *screws([at.BEARING_SCREW], 20),
        ),
    )
    lifted = tuple(
        replace(piece, shape=swung(piece.shape, _IDLER_PIVOT, (0, -unit.idler, 0)))
        for piece in arm.pieces
    )
    reach = d.IDLER_SPRING_X + parts.IDLER_SPRING.size[0] / 2 - d.IDLER_PIVOT_X
    length = d.IDLER_SPRING_LENGTH - max(math.sin(math.radians(unit.idler)), 0) * reach
    spring = Piece("spring", bought.spring(parts.IDLER_SPRING, length), p.BRASS, parts.IDLER_SPRING)
    spring = spring.placed((d.IDLER_SPRING_X, 0, d.GUIDE_HEIGHT - length))
    groups = (
        Group("Idler spring", (spring,), (0, 0, -24)),
        Group("Idler arm", lifted, (0, 0, -50)),
        *screws([at.IDLER_SCREW], 66),
    )
    return {"bearing": arm, "idler": Step((printed("lid", p.CREAM),), groups)}


def _lid(unit: Unit, body: tuple[Piece, ...]) -> Steps:
    done = _idler(unit) if unit.ejector == "roller" else {}
    lid = tuple(
        replace(piece, shape=swung(piece.shape, LID_HINGE, (-unit.lid, 0, 0)))
        for piece in (done["idler"].pieces if done else (printed("lid", p.CREAM),))
    )
    rise = math.sin(math.radians(min(unit.lid, 90))) * (d.LID_HINGE_Y - at.LID_PEG[1])
    tip = min(d.SWITCH_PRESSED + rise, d.SWITCH_POCKET)
    switch = bought.lever_switch(tip).translate(at.LID_SWITCH)
    done["lid"] = Step(
        (printed("guide", p.BLUE),),
        (
            _one("Lid switch", switch, p.BLACK, (0, 0, -42)),
            *screws(at.LID_SWITCH_SCREWS),
            Group("Lid", lid, (0, 0, 42)),
            *screws(at.LID_SCREWS),
        ),
    )
    latch = printed("latch", p.ORANGE)
    if unit.lid:
        latch = replace(latch, shape=latch.shape.warp(_bent))
    done["guide"] = Step(
        body,
        (
            Group("Guide and lid", done["lid"].pieces, (0, 0, 30)),
            *screws(at.GUIDE_SCREWS, d.EJECTOR_HEIGHTS[unit.ejector] + 22),
            Group("Latch", (latch,), (0, -26, 0)),
            *screws(at.LATCH_SCREWS, 48),
        ),
    )
    return done


def _bent(point: at.Vector) -> at.Vector:
    """The latch, sprung aside to let the lid pass."""
    x, y, z = point
    return x, y - d.LATCH_HOOK * max(z - d.LATCH_ROOT, 0) / (at.LID_TOP - d.LATCH_ROOT), z
