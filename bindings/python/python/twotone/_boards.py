"""Which of the library's readers a Python object goes to."""

import json
from collections.abc import Mapping
from os import PathLike
from typing import Any

from . import _native
from ._errors import InputError

# A name would otherwise read as a row of marks, with its dot as a white cell.
_ENDINGS = (".txt", ".in", ".csv", ".tsv", ".md", ".json", ".svg", ".png", ".jpg", ".jpeg", ".pbm")

# The library reads these. Another type of the same width is viewed as one, where 0 and 1 look alike.
_READ = frozenset("Bhilqfd")
_VIEWS = {"?": "B", "b": "B", "H": "h", "I": "i", "L": "l", "Q": "q"}


def load(name: str | None, board: Any, keywords: dict[str, Any]) -> _native.Puzzle:
    """The one puzzle that a board is."""
    if is_lists(board):
        if isinstance(board[0], str) and all(isinstance(row, str) for row in board):
            return _native.Puzzle.of_rows(name, board, keywords)
        if (stacked := _stack(board)) is None:
            return _native.Puzzle.of_lists(name, board, keywords)
        board = stacked
    if hasattr(board, "__array__") and not isinstance(board, str):
        array, mask = arrays_of(board)
        if array.dtype.kind in "USO":
            return load(name, rows_of(array, mask), keywords)
        return _native.Puzzle.of_array(name, array, mask, keywords)
    return _native.Puzzle.of_file(name, file_of(board), keywords)


def is_lists(board: Any) -> bool:
    """Whether it is a list of cells, rows or grids, and not of puzzles' objects."""
    return isinstance(board, (list, tuple)) and len(board) > 0 and not isinstance(board[0], Mapping)


def _stack(parts: Any) -> Any:
    """Arrays of one shape as one array, or else `None`."""
    shape = getattr(parts[0], "shape", ())
    if not shape:
        return None
    import numpy

    is_plain = True
    for part in parts:
        if getattr(part, "shape", ()) != shape:
            return None
        is_plain &= type(part) is numpy.ndarray
    return numpy.array(parts) if is_plain else numpy.ma.stack(parts)


def file_of(source: Any) -> bytes:
    """The bytes of a file. The command reads objects as JSON writes them."""
    if isinstance(source, str):
        if "\n" not in source and source[-5:].lower().endswith(_ENDINGS):
            raise InputError(f"{source!r} is a file's name: to read it, give a pathlib.Path")
        return source.encode()
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if isinstance(source, PathLike):
        with open(source, "rb") as file:
            return file.read()
    if isinstance(source, list | tuple | Mapping):
        return json.dumps(source, ensure_ascii=False, default=_plain).encode()
    if hasattr(source, "read"):
        return file_of(source.read())
    kind = type(source).__name__
    raise TypeError(f"a board is text, a file, a list of rows, an array or a puzzle, not {kind}")


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a board cannot hold {type(value).__name__}")


def arrays_of(board: Any) -> tuple[Any, Any]:
    """An array and its mask as the library reads them. The usual ones are not copied."""
    import numpy

    array, mask = numpy.asarray(board), None
    if type(board) is not numpy.ndarray and numpy.ma.is_masked(board):
        mask = numpy.ascontiguousarray(board.mask)
    flags, dtype = array.flags, array.dtype
    is_packed = flags.c_contiguous or (flags.f_contiguous and array.ndim == 2 and mask is None)
    if not (is_packed and flags.aligned and dtype.isnative):
        # A copy that keeps to the order in memory is far quicker than one that goes across it.
        order: Any = "K" if array.ndim == 2 and mask is None else "C"
        array = array.astype(dtype.newbyteorder("="), order=order)
    if dtype.char in _VIEWS:
        array = array.view(_VIEWS[dtype.char])
    elif dtype.kind == "f" and dtype.char not in _READ:
        array = array.astype(float)
    return array, mask


def rows_of(array: Any, mask: Any) -> list[Any]:
    """The rows of an array of characters, strings or objects."""
    if mask is not None:
        raise TypeError("only an array of numbers can be masked")
    rows: list[Any] = (array.astype(str) if array.dtype.kind == "S" else array).tolist()
    if array.ndim == 1 and all(isinstance(cell, str) and len(cell) == 1 for cell in rows):
        return ["".join(rows)]
    return rows
