"""Call PDFium once per character or object at the speed of C: a tenth of a microsecond, not one or two."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Sequence
from functools import cache
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2.raw as raw
from numpy.typing import NDArray


@cache
def bare(name: str, result: Any = ctypes.c_int) -> Callable[..., Any]:
    """A PDFium function without argument checks. A Python int passes as a C int, so wrap handles in `pointer`."""
    function = type(getattr(raw, name))(ctypes.cast(getattr(raw, name), ctypes.c_void_p).value)
    function.restype = result
    return function  # type: ignore[no-any-return]


def pointer(handle: Any) -> Any:
    """A handle as the kind of argument that ctypes passes on without converting it."""
    return ctypes.byref(ctypes.c_char.from_address(ctypes.cast(handle, ctypes.c_void_p).value or 0))


class Results:
    """Rows of numbers for PDFium to fill in. Pointers to them cost more than the calls, so they are kept."""

    def __init__(self, kind: Any, width: int, pointers: int = 1) -> None:
        self.kind, self.width, self.pointers = kind, width, pointers
        self._grow(0)

    def _grow(self, rows: int) -> None:
        self.buffer = (self.kind * (rows * self.width))()
        size = ctypes.sizeof(self.kind)
        self.columns = [
            [ctypes.byref(self.buffer, (row * self.width + column) * size) for row in range(rows)]
            for column in range(self.pointers)
        ]

    def fill(self, name: str, items: Sequence[Any], owner: Any = None) -> NDArray[np.float64]:
        """Call `name([owner,] item, *results)` for each item. A call that fails leaves zeros."""
        if len(items) > len(self.columns[0]):
            self._grow(2 * len(items))
        ctypes.memset(self.buffer, 0, len(items) * self.width * ctypes.sizeof(self.kind))
        arguments = (items,) if owner is None else (repeat(owner), items)
        list(map(bare(name), *arguments, *self.columns))
        values = np.frombuffer(self.buffer, self.kind, len(items) * self.width) if items else np.empty(0)
        rows = values.reshape(-1, self.width).astype(np.float64)
        return rows if np.isfinite(rows).all() else np.nan_to_num(rows, posinf=0, neginf=0)


# Shared between calls, like PDFium itself, which is not thread-safe either.
RECTANGLES = Results(ctypes.c_float, 4)
MATRICES = Results(ctypes.c_float, 6)
POINTS = Results(ctypes.c_double, 2, pointers=2)
BOUNDS = Results(ctypes.c_float, 4, pointers=4)
COLOURS = Results(ctypes.c_uint, 4, pointers=4)
INK = Results(ctypes.c_double, 4, pointers=4)
