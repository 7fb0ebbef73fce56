"""What can be done with a puzzle that is given. `__init__.pyi` has each puzzle's own keywords."""

from collections.abc import Iterator
from typing import Any

from . import _boards, _native
from ._answer import Answer
from ._declared import RULES_HELP, Name
from ._kept import ALWAYS_KEPT, Kept, Replay
from ._native import Watch
from ._picture import Svg
from ._puzzle import Puzzle, as_puzzle
from ._types import Board, Listener, Verdict

_SOLUTIONS_AHEAD = 256
_NOT_GIVEN = object()


def solve(
    puzzle: Board,
    board: Board | None = None,
    *,
    time_limit: float | None = None,
    progress: Listener | None = None,
    **keywords: Any,
) -> Answer:
    """Finds a solution, or proves that there is none.

    Give a puzzle's name and a board; or alone, a `Puzzle` or a board that says which it is. A board
    is text in any form that the command reads, a path, a list of rows or a NumPy array.

    After `time_limit` seconds the status is `undecided`, and the grid is the best found, if any.
    `progress` gets a `Progress` ten times a second, and may raise `StopIteration` to the same end.
    `symbols`, `cells` and `invert` say how text or an image is read. The other keywords are rules,
    which take the place of those that the board states:
    """
    source = as_puzzle(puzzle, board, keywords)
    return Answer(source, source._native.solve(Watch(time_limit, progress)))


solve.__doc__ = (solve.__doc__ or "").rstrip() + "\n" + RULES_HELP


def count(
    puzzle: Board,
    board: Board | None = None,
    *,
    time_limit: float | None = None,
    progress: Listener | None = None,
    **keywords: Any,
) -> int:
    """The number of solutions. The arguments are as for `solve`.

    At the time limit it raises `UndecidedError`.
    """
    return as_puzzle(puzzle, board, keywords)._native.count(Watch(time_limit, progress))


def solutions(
    puzzle: Board,
    board: Board | None = None,
    *,
    time_limit: float | None = None,
    progress: Listener | None = None,
    **keywords: Any,
) -> Iterator[Answer]:
    """Every solution, in the command's order, found as they are taken.

    The arguments are as for `solve`. The time limit counts the search's time, and not the caller's.
    A list that it cuts short ends in `UndecidedError`.
    """
    return _listed(as_puzzle(puzzle, board, keywords), Watch(time_limit, progress))


def _listed(source: Puzzle, watch: Watch) -> Iterator[Answer]:
    listing = _native.Listing(source._native, ALWAYS_KEPT, 0, _SOLUTIONS_AHEAD, watch)
    replay = Replay(source)
    for index, views in enumerate(listing):
        yield Answer(
            source, Kept("solved", dict(zip(ALWAYS_KEPT, views, strict=True)), replay, index)
        )


def check(
    puzzle: Board,
    board: Any,
    output: Any = _NOT_GIVEN,
    *,
    time_limit: float | None = None,
    progress: Listener | None = None,
    **keywords: Any,
) -> Verdict:
    """Judges an output by the puzzle's definition, and accepts any valid answer.

    The output follows the arguments of `solve`. It is the command's text or JSON, an `Answer`,
    or the rows or array of a solution. A claim that cannot be settled raises `UndecidedError`.
    """
    if output is _NOT_GIVEN:
        board, output = None, board
    source = as_puzzle(puzzle, board, keywords)._native
    return Verdict(*source.check(_text_of(output, source), Watch(time_limit, progress)))


def _text_of(output: Any, source: _native.Puzzle) -> str:
    if isinstance(output, Answer):
        return output.text()
    if isinstance(output, list | tuple):
        if all(isinstance(row, str) or _is_letters(row) for row in output):
            rows = (row if isinstance(row, str) else "".join(row) for row in output)
            return source.output_of_rows("\n".join(rows))
        return source.output_of_lists(output)
    if hasattr(output, "__array__") and not isinstance(output, str):
        array, mask = _boards.arrays_of(output)
        if array.dtype.kind in "USO":
            return _text_of(_boards.rows_of(array, mask), source)
        return source.output_of_array(array, mask)
    try:
        text = _boards.file_of(output).decode("utf-8-sig", "replace")
    except TypeError:
        kind = "None" if output is None else type(output).__name__
        raise TypeError(f"an output is text, an answer, rows or an array, not {kind}") from None
    return source.output_of_json(text) or text


def _is_letters(row: Any) -> bool:
    return isinstance(row, list | tuple) and len(row) > 0 and all(isinstance(c, str) for c in row)


def draw(
    puzzle: Board,
    board: Board | None = None,
    *,
    solved: bool = False,
    time_limit: float | None = None,
    progress: Listener | None = None,
    **keywords: Any,
) -> Svg:
    """The picture of a puzzle, or of its answer. The arguments are as for `solve`."""
    source, watch = as_puzzle(puzzle, board, keywords), Watch(time_limit, progress)
    return (Answer(source, source._native.solve(watch)) if solved else source).svg()


def read(source: Board, puzzle: Name | None = None, **keywords: Any) -> list[Puzzle]:
    """Every puzzle in a text, a file or a path. `puzzle` is the name for those that give none.

    A string is always the text itself, so a file's name must be a `pathlib.Path`.
    """
    is_rows = isinstance(source, list | tuple) and source and isinstance(source[0], str)
    if is_rows or isinstance(source, Puzzle) or hasattr(source, "__array__"):
        return [
            as_puzzle(puzzle, source, keywords) if puzzle else as_puzzle(source, None, keywords)
        ]
    if _boards.is_lists(source):
        return list(map(Puzzle._of, _native.Puzzle.all_in_lists(puzzle, source, keywords)))
    return list(map(Puzzle._of, _native.Puzzle.all_in(puzzle, _boards.file_of(source), keywords)))
