"""Map PDF coordinates to the page as a viewer shows it, and to the frame in which turned text is upright."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from slidesite.model.paper import Box
from slidesite.readers.pdf.page import SLANTED

Matrix = tuple[float, float, float, float, float, float]
SKEW = 4.0  # degrees that a line may lean, as in a scan with a text layer, and still count as level


class View(NamedTuple):
    width: float
    height: float
    matrix: Matrix  # from PDF space to points from the top left


def view_of(visible: Box, rotate: int) -> View:
    """`visible` is the CropBox cut to the MediaBox; `rotate` is the page's /Rotate."""
    left, bottom, right, top = visible
    width, height = max(right - left, 1), max(top - bottom, 1)
    return {
        90: View(height, width, (0, 1, 1, 0, -bottom, -left)),
        180: View(width, height, (-1, 0, 0, 1, right, -bottom)),
        270: View(height, width, (0, -1, -1, 0, top, right)),
    }.get(rotate % 360, View(width, height, (1, 0, 0, -1, -left, top)))


def compose(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    p, q, r, s, t, u = then
    return a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, e * p + f * r + t, e * q + f * s + u


def transform(box: Box, matrix: Matrix) -> Box:
    """The box around a transformed box."""
    a, b, c, d, e, f = matrix
    x0, y0, x1, y1 = box
    x, y = (a * (x0 + x1) + c * (y0 + y1)) / 2 + e, (b * (x0 + x1) + d * (y0 + y1)) / 2 + f
    across, down = (abs(a * (x1 - x0)) + abs(c * (y1 - y0))) / 2, (abs(b * (x1 - x0)) + abs(d * (y1 - y0))) / 2
    return x - across, y - down, x + across, y + down


def overlap(one: Box, other: Box) -> Box | None:
    x0, y0, x1, y1 = max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])
    return (x0, y0, x1, y1) if x0 <= x1 and y0 <= y1 else None


@lru_cache(maxsize=256)
def rotation_of(right: float, down: float) -> int:
    """The clockwise turn that sets upright a text which advances in this direction on the page."""
    angle = math.degrees(math.atan2(-down, right))
    nearest = round(angle / 90) * 90
    return nearest % 360 if abs(angle - nearest) <= SKEW else SLANTED


def turn(rotation: int) -> Matrix:
    """Turn the page clockwise about its top left corner."""
    cos, sin = {90: (0, 1), 180: (-1, 0), 270: (0, -1)}.get(rotation % 360, (1, 0))
    return cos, sin, -sin, cos, 0, 0
