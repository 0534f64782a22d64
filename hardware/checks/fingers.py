"""Can a finger get at a part? A ball as thick as the finger is rolled in from outside.

A ball goes everywhere that a finger can, and also round corners where a finger cannot.
"""

from typing import Any

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from hardware.assembly.meshes import Shape
from hardware.design import dimensions as d

_CELL = 0.5  # mm
# The grid can make a gap look up to a cell narrower, so the ball is made that much smaller.
_RADIUS = (d.FINGER - _CELL) / 2


def can_touch(walls: Shape, targets: Shape, region: Shape) -> bool:
    """The ball may start anywhere on the sides of the region's bounding box."""
    low, high = np.reshape(region.bounding_box(), (2, 3))
    solid, target = (_cells(shape, low, high) for shape in (walls, targets))
    room = ndimage.distance_transform_edt(~(solid | target), _CELL) >= _RADIUS
    spaces, _ = ndimage.label(room, np.ones((3, 3, 3)))
    sides = [np.take(spaces, end, axis).ravel() for axis in range(3) for end in (0, -1)]
    reached = room & np.isin(spaces, np.unique(np.concatenate(sides)))
    near = tuple(slice(max(cells.min() - 8, 0), cells.max() + 9) for cells in np.nonzero(target))
    touching = ndimage.distance_transform_edt(~target[near], _CELL) <= _RADIUS + _CELL
    return bool((reached[near] & touching).any())


def _cells(shape: Shape, low: Any, high: Any) -> Any:
    across, deep, tall = np.ceil((high - low) / _CELL).astype(int).tolist()
    layers = []
    for layer in range(tall):
        image = Image.new("1", (across, deep))
        outlines = shape.slice(low[2] + (layer + 0.517) * _CELL).to_polygons()
        # Largest first, so that a hole is cut from its outline and an island is drawn in its hole.
        for points in sorted(outlines, key=lambda points: -abs(_area(points))):
            corners = ((points - low[:2]) / _CELL).ravel().tolist()
            ImageDraw.Draw(image).polygon(corners, fill=int(_area(points) > 0))
        layers.append(np.array(image))
    return np.array(layers)


def _area(points: Any) -> float:
    """Negative for a hole."""
    x, y = points.T
    return float(x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2
