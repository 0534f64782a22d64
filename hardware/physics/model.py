"""The unit and its cards as MuJoCo XML. The origin is the middle of the lane's floor.

Cards are rigid boxes, and the unit is the boxes that a card can meet. Sizes are written in
millimetres and grams, and converted on the way out.
"""

import math
from itertools import combinations

from hardware.design import dimensions as d
from hardware.design import mechanisms as m
from hardware.design import parts
from hardware.physics.conditions import Conditions

Span = tuple[float, float]

TIMESTEP = 1e-4

# Estimates
CARD_GRAMS = 1.6
WHEEL_INERTIA = 1500.0  # g mm²: the wheel, and the motor's rotor through its gears
BEARING_INERTIA = 20.0  # g mm²: its outer ring
IDLER_GRAMS = 3.5  # the bearing, its screw and a share of the arm
PLUNGER_GRAMS = 12.0

# From the printed lever with its two screws. A check compares these with the solid.
LEVER_GRAMS = 5.6
LEVER_CENTRE = (-9.2, -0.2)  # (x, z) from the pivot, with the lever upright
LEVER_INERTIA = 1030.0  # g mm², about the pivot

# MuJoCo's default contacts are so soft that they swallow a card.
_CONTACT = 'solref="4e-4 1" solimp=".99 .999 1e-4"'
_LIMIT = 'solreflimit="4e-4 1" solimplimit=".99 .999 1e-4"'
_AIR = 'density="1.2" viscosity="1.8e-5"'


def table_z(ejector: parts.Ejector) -> float:
    return -m.lane_z(ejector) - d.FOOT_HEIGHT


def fixed_boxes(ejector: parts.Ejector) -> dict[str, tuple[Span, Span, Span]]:
    """The x, y and z spans of what stands still."""
    length, width, lane = d.EJECTOR_LENGTH / 2, d.EJECTOR_WIDTH / 2, d.LANE_WIDTH / 2
    throat, top, bottom = d.THROAT_LENGTH / 2, d.GUIDE_HEIGHT, -m.lane_z(ejector)
    deck = -d.EJECTOR_HEIGHTS[ejector]
    base, paddle_y = d.BASE_LENGTH / 2, d.PADDLE_Y - d.LANE_Y
    paddle = paddle_y - d.PADDLE_HOUSING_WIDTH / 2, paddle_y + d.PADDLE_HOUSING_WIDTH / 2
    boxes = {
        "floor": ((-length, length), (-width, width), (deck, 0.0)),
        "base": ((-base, base), (width - d.BASE_WIDTH, width), (bottom, deck)),
    }
    for name, sign in (("a", -1), ("b", 1)):
        wall, end = (sign * lane, sign * width), (sign * throat, sign * length)
        boxes[f"wall_{name}"] = (-length, length), wall, (0, top)
        boxes[f"mouth_{name}"] = end, (-lane, lane), (d.MOUTH_HEIGHT, top)
        housing = sign * base, sign * d.UNIT_LENGTH / 2
        boxes[f"paddle_{name}"] = housing, paddle, (bottom, bottom + d.PADDLE_TOP)
        for number, y in enumerate(d.RIBS_Y):
            rib = sign * y - d.RIB_WIDTH / 2, sign * y + d.RIB_WIDTH / 2
            boxes[f"rib_{name}{number}"] = (1 - throat, throat - 1), rib, (d.ROOF_HEIGHT, top)
    return boxes


def xml(ejector: parts.Ejector, conditions: Conditions, timestep: float = TIMESTEP) -> str:
    boxes = fixed_boxes(ejector)
    if "ribs" in conditions.lifted:
        boxes = {name: spans for name, spans in boxes.items() if not name.startswith("rib")}
    frictions = dict.fromkeys(boxes, conditions.card_on_plastic)
    frictions["table"] = conditions.card_on_table
    if ejector == "roller":
        mechanism, lowest = _roller(conditions), d.WHEEL_PROUD
        frictions |= {"wheel": conditions.card_on_rubber, "idler": conditions.card_on_plastic}
    else:
        mechanism, lowest = _lever("a", conditions) + _lever("b", conditions), 0
        frictions |= dict.fromkeys(("lever_a", "lever_b"), conditions.card_on_plastic)
    cards = [f"card_{number}" for number in range(len(conditions.cards))]
    pairs = [_pair(card, name, friction) for card in cards for name, friction in frictions.items()]
    pairs += [_pair(*two, conditions.card_on_card) for two in combinations(cards, 2)]
    if ejector == "roller":
        pairs.append(_pair("wheel", "idler", conditions.card_on_rubber))
    return f"""
    <mujoco>
      <option timestep="{timestep}" cone="elliptic" {_AIR}/>
      <default><geom contype="0" conaffinity="0"/></default>
      <worldbody>
        <geom name="table" type="plane" size="3 3 1" pos="{_metres(0, 0, table_z(ejector))}"/>
        {"".join(_box(name, *spans) for name, spans in boxes.items())}
        {_cards(conditions, lowest)}
        {mechanism}
      </worldbody>
      <contact>{"".join(pairs)}</contact>
    </mujoco>"""


def _metres(*millimetres: float) -> str:
    return " ".join(str(value / 1000) for value in millimetres)


def _pair(one: str, other: str, friction: float) -> str:
    return (
        f'<pair geom1="{one}" geom2="{other}" friction="{friction} {friction} 0 0 0" {_CONTACT}/>'
    )


def _box(name: str, *spans: Span) -> str:
    centre = _metres(*((low + high) / 2 for low, high in spans))
    size = _metres(*(abs(high - low) / 2 for low, high in spans))
    return f'<geom name="{name}" type="box" pos="{centre}" size="{size}"/>'


def _inertial(grams: float, inertia: float, centre: m.Point = (0, 0)) -> str:
    moments = " ".join([str(inertia * 1e-9)] * 3)
    place = _metres(centre[0], 0, centre[1])
    return f'<inertial pos="{place}" mass="{grams / 1000}" diaginertia="{moments}"/>'


def _cards(conditions: Conditions, lowest: float) -> str:
    size = _metres(d.CARD_LENGTH / 2, d.CARD_WIDTH / 2, d.CARD_THICKNESS / 2)
    return "".join(
        f"""
        <body pos="{_metres(place.x, place.y, lowest + (number + 0.5) * d.CARD_THICKNESS)}"
              euler="0 0 {math.degrees(place.turn)}">
          <freejoint/>
          <geom name="card_{number}" type="box" size="{size}" mass="{CARD_GRAMS / 1000}"/>
        </body>"""
        for number, place in enumerate(conditions.cards)
    )


def _roller(conditions: Conditions) -> str:
    def cylinder(name: str, part: parts.Part) -> str:
        size = _metres(part.size[0] / 2, part.size[2] / 2)
        return f'<geom name="{name}" type="cylinder" size="{size}" euler="90 0 0"/>'

    stack = len(conditions.cards) * d.CARD_THICKNESS
    height = d.WHEEL_PROUD + stack + parts.BEARING.size[0] / 2
    stiffness = m.IDLER_NEWTONS_PER_MM * conditions.idler_spring * 1000
    slack = -stack - m.IDLER_NEWTONS / m.IDLER_NEWTONS_PER_MM
    # The arm swings through under 2 degrees, so the bearing moves in a line.
    arm = f'<joint type="slide" axis="0 0 1" stiffness="{stiffness}" springref="{_metres(slack)}"/>'
    if "idler" in conditions.lifted:
        arm, height = "", height + d.GUIDE_HEIGHT
    return f"""
    <body pos="{_metres(0, 0, d.WHEEL_PROUD - parts.WHEEL.size[0] / 2)}">
      <joint name="wheel" axis="0 1 0"/>
      {_inertial(3, WHEEL_INERTIA)}{cylinder("wheel", parts.WHEEL)}
    </body>
    <body pos="{_metres(0, 0, height)}">
      {arm}<joint axis="0 1 0"/>
      {_inertial(IDLER_GRAMS, BEARING_INERTIA)}{cylinder("idler", parts.BEARING)}
    </body>"""


def _lever(toward: str, conditions: Conditions) -> str:
    """The plunger only ever pushes, so its mass and friction are counted as the lever's."""
    sign, turn = (1, 0) if toward == "b" else (-1, 180)
    face = d.LEVER_REACH - d.LEVER_DEPTH + 2  # all that can rise above the floor
    head = _metres(m.LEVER_HEAD / 2, d.LEVER_WIDTH / 2, face / 2)
    place = _metres(-m.LEVER_HEAD / 2, 0, d.LEVER_REACH - face / 2)
    plunger_inertia = PLUNGER_GRAMS * d.LEVER_TAIL**2 * 1e-9
    # The plunger drags in its bore, and the lever's weight rubs on its M3 pivot.
    rubbing = PLUNGER_GRAMS * d.LEVER_TAIL + LEVER_GRAMS * parts.LONG_SCREW.diameter / 2
    friction = conditions.plunger_friction * rubbing * m.GRAVITY * 1e-6
    own_inertia = LEVER_INERTIA - LEVER_GRAMS * math.hypot(*LEVER_CENTRE) ** 2
    return f"""
    <body pos="{_metres(sign * m.LEVER_PIVOT_X, 0, -d.LEVER_DEPTH)}" euler="0 0 {turn}">
      <joint name="lever_{toward}" axis="0 1 0" range="{m.LEVER_REST} {d.LEVER_FIRED}" {_LIMIT}
             armature="{plunger_inertia}" frictionloss="{friction}"/>
      {_inertial(LEVER_GRAMS, own_inertia, LEVER_CENTRE)}
      <geom name="lever_{toward}" type="box" size="{head}" pos="{place}"/>
    </body>"""
