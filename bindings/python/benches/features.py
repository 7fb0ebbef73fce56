"""Times every verb on every puzzle, at a size and at ten times that size, and prints a table.

    pip install ./bindings/python numpy
    python bindings/python/benches/features.py [WORD...]

It runs the rows whose names hold every word. Each figure is the least processor time of several
runs, in milliseconds. The inputs are those of `cargo bench --bench speed -- features`.
"""

import pickle
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from typing import Any

import numpy as np
import twotone
from twotone import Puzzle

SEED = 8101
Work = Callable[[], object]


@dataclass
class Scale:
    """Two sizes, the second ten times the first."""

    label: str
    sizes: tuple[int, int]


BOARDS = Scale("632², 2,000²", (632, 2000))
TILES = Scale("32², 100²", (32, 100))
PUZZLES = Scale("30, 300 puzzles", (30, 300))
SOLUTIONS = Scale("1,000, 10,000", (1000, 10_000))
WITH_MANY_SOLUTIONS = {"flip": ["?" * 20] * 20, "cut": ["#" * 8] * 8, "lights": ["#" * 19] * 19}


@cache
def board(name: Any, side: int) -> Any:
    return twotone.generate(name, size=side, seed=SEED)


@cache
def dealt(name: Any, number: int) -> Any:
    return twotone.generate(name, number=number, seed=SEED)


def solving(form: Callable[[Puzzle], Any], view: str) -> Callable[[Any, int], Work]:
    def prepare(name: Any, side: int) -> Work:
        given = form(board(name, side))
        return lambda: getattr(twotone.solve(name, given), view)

    return prepare


def checking(view: str) -> Callable[[Any, int], Work]:
    def prepare(name: Any, side: int) -> Work:
        puzzle = board(name, side)
        return partial(twotone.check, puzzle, getattr(twotone.solve(puzzle), view))

    return prepare


def on_answer(work: Callable[[Any], object]) -> Callable[[Any, int], Work]:
    def prepare(name: Any, side: int) -> Work:
        puzzle = board(name, side)
        return lambda: work(twotone.solve(puzzle))

    return prepare


def counting(name: Any, side: int) -> Work | None:
    return partial(twotone.count, board(name, side)) if name in ("flip", "lights") else None


def listing(name: Any, number: int) -> Work | None:
    if (rows := WITH_MANY_SOLUTIONS.get(name)) is None:
        return None
    return lambda: sum(len(each.grid) for each in islice(twotone.solutions(name, rows), number))


def reading(name: Any, number: int) -> Work:
    return partial(
        twotone.read, "".join(puzzle.text() + "\n" for puzzle in dealt(name, number)), name
    )


def printing(name: Any, number: int) -> Work:
    puzzles = dealt(name, number)
    return lambda: twotone.sheet(puzzles).pdf()


FEATURES: list[tuple[str, Scale, Callable[[Any, int], Work | None]]] = [
    ("`solve`, text in, rows out", BOARDS, solving(Puzzle.text, "grid")),
    ("`solve`, rows in and out", BOARDS, solving(lambda puzzle: puzzle.rows, "grid")),
    ("`solve`, arrays in and out", BOARDS, solving(lambda puzzle: puzzle.array, "array")),
    ("The same, mirrored", BOARDS, solving(lambda puzzle: np.flip(puzzle.array, -1), "array")),
    ("The same, from lists", BOARDS, solving(lambda puzzle: puzzle.array.tolist(), "array")),
    ("`explain`", BOARDS, on_answer(twotone.Answer.explain)),
    ("`count`", BOARDS, counting),
    ("`solutions`", SOLUTIONS, listing),
    ("`check`, of rows", BOARDS, checking("grid")),
    ("`check`, of an array", BOARDS, checking("array")),
    ("`svg`", TILES, on_answer(twotone.Answer.svg)),
    ("`png`", BOARDS, on_answer(twotone.Answer.png)),
    ("Pickling, and back", BOARDS, on_answer(lambda answer: pickle.loads(pickle.dumps(answer)))),
    ("`generate`", BOARDS, lambda name, side: partial(board.__wrapped__, name, side)),
    ("`generate`, a set", PUZZLES, lambda name, number: partial(dealt.__wrapped__, name, number)),
    ("`read`", PUZZLES, reading),
    ("`sheet`, as PDF", PUZZLES, printing),
]


def milliseconds(work: Work) -> str:
    times: list[float] = []
    while len(times) < 2 or sum(times) < 0.05:
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    least = 1000 * min(times)
    return f"{least:.2g}" if least < 10 else f"{least:,.0f}"


if __name__ == "__main__":
    print("| Python | Sizes |", " | ".join(f"`{name}`" for name in twotone.NAMES), "|")
    print("|---|---|" + "--:|" * len(twotone.NAMES))
    for feature, scale, prepare in FEATURES:
        if all(word in feature for word in sys.argv[1:]):
            works = ([prepare(name, size) for size in scale.sizes] for name in twotone.NAMES)
            cells = (", ".join(milliseconds(work) for work in pair if work) for pair in works)
            print(f"| {feature} | {scale.label} |", " | ".join(cells), "|", flush=True)
