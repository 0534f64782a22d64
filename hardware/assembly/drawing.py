"""Draws meshes with flat shading and outlines. It needs no screen and no graphics driver."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from hardware.assembly.meshes import Shape
from hardware.assembly.pieces import Colour
from hardware.design.places import Vector

Array = Any

_FINE = 2  # drawn this many times larger, then shrunk, for smooth lines
_INK = (32, 36, 44)
_LIGHT = np.array([-0.35, 0.6, 0.72])
_LABEL_SIZE = 19


@dataclass(frozen=True)
class View:
    """Degrees round from the front toward B, and above the table."""

    around: float = 32
    above: float = 30
    upside_down: bool = False  # the work is turned over, front edge still toward the viewer

    def axes(self) -> Array:
        """Right, up, and toward the eye."""
        around, above = math.radians(self.around), math.radians(self.above)
        right = np.array([math.cos(around), math.sin(around), 0])
        eye = np.array([right[1] * math.cos(above), -right[0] * math.cos(above), math.sin(above)])
        return np.array([right, np.cross(eye, right), eye]) * (
            [-1, 1, -1] if self.upside_down else 1
        )


def draw(
    shapes: Sequence[tuple[Shape, Colour]],
    view: View,
    labels: Iterable[tuple[str, Sequence[int]]] = (),
    trails: Iterable[tuple[Vector, Vector]] = (),
    size: tuple[int, int] = (900, 560),
) -> Any:
    """A label points at the shapes with these numbers. A trail is a dotted line."""
    labels, axes = list(labels), view.axes() * [[1], [-1], [1]]
    meshes = [shape.to_mesh64() for shape, _ in shapes]
    triangles = np.concatenate([mesh.vert_properties[:, :3][mesh.tri_verts] for mesh in meshes])
    owners = np.concatenate([np.full(len(mesh.tri_verts), n) for n, mesh in enumerate(meshes)])
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    normals = normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12) @ view.axes().T

    points = triangles @ axes.T
    low, high = points.min(axis=(0, 1)), points.max(axis=(0, 1))
    margin = np.array([170 if labels else 20, 20]) * _FINE
    scale = min((np.array(size) * _FINE - 2 * margin) / (high - low)[:2])
    width, height = size[0] * _FINE, int((high - low)[1] * scale + 2 * margin[1])
    shift = np.array([width / 2, height / 2, 0]) - (low + high) / 2 * scale

    facing = normals[:, 2] > 1e-4
    normals, owners = normals[facing], owners[facing]
    faces, depth = _nearest_faces(points[facing] * scale + shift, width, height)
    shades = 0.6 + 0.44 * np.clip(normals @ _LIGHT, 0, 1)
    colours = np.array([colour for _, colour in shapes])[owners] * shades[:, None]
    pixels = np.vstack([colours.clip(0, 255), [255] * 3]).astype(np.uint8)[faces]
    owner_at = np.append(owners, -1)[faces]
    pixels[_outlines(faces, depth, owner_at, normals)] = _INK

    image = Image.fromarray(pixels)
    pen = ImageDraw.Draw(image)
    for ends in trails:
        _dotted(pen, np.array(ends) @ axes.T * scale + shift, depth)
    _label(pen, labels, owner_at)
    return image.resize((width // _FINE, height // _FINE), Image.Resampling.BOX)


def _nearest_faces(triangles: Array, width: int, height: int) -> tuple[Array, Array]:
    """For each pixel: the number of the triangle in front, or -1, and how near it is."""
    faces = np.full((height, width), -1, np.int32)
    depth = np.full((height, width), -1e6, np.float32)
    xs, ys = np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32)[:, None]
    for number, ((ax, ay, az), (bx, by, bz), (cx, cy, cz)) in enumerate(triangles.tolist()):
        left, right = math.ceil(min(ax, bx, cx)), math.floor(max(ax, bx, cx)) + 1
        top, bottom = math.ceil(min(ay, by, cy)), math.floor(max(ay, by, cy)) + 1
        area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
        if left >= right or top >= bottom or abs(area) < 1e-6:
            continue
        x, y = (xs[left:right] - ax) / area, (ys[top:bottom] - ay) / area
        to_b, to_c = x * (cy - ay) - y * (cx - ax), y * (bx - ax) - x * (by - ay)
        near = az + to_b * (bz - az) + to_c * (cz - az)
        window = depth[top:bottom, left:right]
        wins = (to_b > -1e-5) & (to_c > -1e-5) & (to_b + to_c < 1 + 1e-5) & (near > window)
        window[wins] = near[wins]
        faces[top:bottom, left:right][wins] = number
    return faces, depth


def _outlines(faces: Array, depth: Array, owners: Array, normals: Array) -> Array:
    """Where one piece ends, a surface folds, or it steps back."""
    normals = np.vstack([normals, [0, 0, 1]])
    lines = np.zeros(faces.shape, bool)
    for down, across in ((0, 1), (1, 0)):
        here = np.nonzero(faces != np.roll(faces, (down, across), (0, 1)))
        there = here[0] - down, here[1] - across
        one, other = normals[faces[here]], normals[faces[there]]
        slope = 1 / np.minimum(one[:, 2], other[:, 2])
        edge = (owners[here] != owners[there]) | ((one * other).sum(axis=1) < 0.85)
        edge |= abs(depth[here] - depth[there]) > 1.5 + slope
        for rows, columns in (here, there):
            lines[rows[edge], columns[edge]] = True
    return lines


def _dotted(pen: Any, ends: Array, depth: Array) -> None:
    count = int(np.linalg.norm(ends[1, :2] - ends[0, :2]) / (6 * _FINE)) + 2
    for x, y, near in np.linspace(*ends, count):
        if near > depth[int(y), int(x)]:
            pen.circle((x, y), 1.2 * _FINE, (200, 30, 60))


def _label(pen: Any, labels: list[tuple[str, Sequence[int]]], owners: Array) -> None:
    """Each label stands in the nearer margin, with a line to a spot where its shape is seen."""
    font = ImageFont.truetype("DejaVuSans.ttf", _LABEL_SIZE * _FINE)
    height, width = owners.shape
    spots = []
    for text, numbers in labels:
        seen = [np.argwhere(owners == number) for number in numbers]
        pixels = max(seen, key=len)
        if not len(pixels):
            raise ValueError(f'"{text}" is hidden in its picture.')
        y, x = pixels[np.argmin(((pixels - pixels.mean(axis=0)) ** 2).sum(axis=1))]
        spots.append((y, x, text))
    free = {True: 0.0, False: 0.0}
    for y, x, text in sorted(spots):
        left, gap = bool(x < width / 2), 1.6 * _LABEL_SIZE * _FINE
        row = min(max(y, free[left] + gap), height - gap / 2)
        free[left] = row
        length = pen.textlength(text, font)
        start = 6 * _FINE if left else width - 6 * _FINE - length
        pen.line([(start + length + 8 if left else start - 8, row), (x, y)], _INK, _FINE)
        pen.circle((x, y), 3 * _FINE, "white", _INK, _FINE)
        pen.text((start, row), text, _INK, font, "lm", stroke_width=4, stroke_fill="white")
