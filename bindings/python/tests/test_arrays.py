import numpy as np
import pytest
import twotone


def pressed(presses, states=2):
    """The board that these presses turn off, by the definition."""
    wide = np.pad(presses.astype(int), 1)
    around = wide[:-2, 1:-1] + wide[2:, 1:-1] + wide[1:-1, :-2] + wide[1:-1, 2:]
    return -(around + presses) % states


@pytest.mark.parametrize("states", [2, 3, 6])
@pytest.mark.parametrize("shape", [(1, 1), (6, 6), (3, 63), (64, 5), (7, 65), (2, 129)])
def test_presses_turn_the_board_off(shape, states):
    board = pressed(np.random.default_rng(1).integers(states, size=shape), states)
    answer = twotone.solve("lights", board, states=states)
    assert answer.array.dtype == np.uint8 and answer.array.sum() == answer.presses
    assert np.array_equal(pressed(answer.array, states), board)


@pytest.mark.parametrize("dtype", [*"?bBhHiIlLqQefdgO", ">i4", ">f8", "U1", "S1"])
def test_every_type_and_order_reads_alike(dtype):
    cells = np.random.default_rng(2).integers(2, size=(9, 70))
    rows = ["".join(".#"[cell] for cell in row) for row in cells]
    board = cells.astype(dtype)
    strided = np.repeat(board, 2, axis=1)[:, ::2]
    for form in (board, np.asfortranarray(board), strided, board[::-1].copy()[::-1], list(board)):
        assert twotone.Puzzle("lights", form).rows == rows
    for form in (np.rot90(np.rot90(board, -1).copy()), np.fliplr(np.fliplr(board).copy())):
        assert twotone.Puzzle("lights", form).rows == rows


def test_masked_cells_are_holes_or_not_given():
    board = np.ma.masked_equal([[1, 7, 0], [0, 1, 1]], 7)
    for form in (board, board.T.copy().T, list(board)):
        assert twotone.Puzzle("lights", form).rows == ["#_.", ".##"]
    assert twotone.Puzzle("flip", board).rows == ["#?.", ".##"]
    assert twotone.Puzzle("flip", board).array.tolist() == [[1, None, 0], [0, 1, 1]]
    with pytest.raises(ValueError, match="row 1, column 2 is masked"):
        twotone.solve("cut", board)


def test_each_puzzle_has_its_shape():
    assert twotone.solve("flip", np.array([0, 1, 0])).array.tolist() == [
        [0, 1, 0],
        [1, 0, 1],
        [0, 1, 0],
    ]
    maps = np.array([[[1, 0, 0], [0, 0, 1]], [[0, 0, 0], [0, 1, 0]]])
    for pair in (maps, tuple(maps), maps.tolist(), np.asfortranarray(np.vstack(maps))):
        assert twotone.Puzzle("mines", pair).rows == ["X..", "..X", "...", ".X."]
    assert np.array_equal(twotone.Puzzle("mines", maps).array, maps)
    marked = twotone.Puzzle("cut", ["#A", "A#"])
    assert twotone.Puzzle("cut", marked.array) == marked
    assert twotone.solve("cut", np.ones((1, 3))).array is None


def test_two_dimensions_are_the_boards_and_one_is_a_first_row():
    # In one row, every second tile is white, and the others are alike; black only if both ends are.
    assert [twotone.count("flip", np.ma.masked_all((1, w))) for w in range(1, 6)] == [2, 1, 2, 1, 2]
    for cells in (np.array([1, 0, 0]), np.array(list("#..")), np.array([1, 0, 0], object)):
        for row, size in ((cells, (3, 3)), (cells[None], (1, 3))):
            assert twotone.Puzzle("flip", row).size == size
    assert twotone.Puzzle("flip", [np.array([1, 0, 0])]).size == (1, 3)


@pytest.mark.parametrize("height", [1, 2, 3, 7])
@pytest.mark.parametrize("row", ["#..", "#?#", "???"])
def test_a_first_row_keeps_its_size_in_an_array(row, height):
    puzzle = twotone.Puzzle("flip", {"rows": [row], "size": [height, 3]})
    again = twotone.Puzzle("flip", puzzle.array)
    assert again.size == (height, 3) and again.rows[0] == row and set(again.rows[1:]) <= {"???"}
    assert twotone.count(again) == twotone.count(puzzle)


@pytest.mark.parametrize("parts", [2, 24, 27, 700])
def test_parts_count_from_one(parts):
    figure = np.pad(np.ones((2, parts), bool), 1)
    cut = twotone.solve("cut", figure, parts=parts).array
    assert np.array_equal(cut > 0, figure) and (np.bincount(cut.ravel())[1:] == [2] * parts).all()
    assert twotone.check("cut", figure, cut, parts=parts)


@pytest.mark.parametrize(
    "board",
    [
        *(np.array([[1, cell]]) for cell in (-1, 2, 255, 256, 2**32 + 1, 0.5, np.nan, 1j, None)),
        np.array([[1, -1]], np.int8),
        np.array([[1, 1]], "datetime64[s]"),
        *(np.ones(shape) for shape in [(), (0, 3), (3, 0), (9,), (2, 2, 2), (1, 1_000_001)]),
        [np.ones((2, 2)), np.ones((2, 2))],
    ],
)
def test_an_array_that_is_no_board_is_refused(board):
    with pytest.raises((TypeError, ValueError)):
        twotone.solve("lights", board)
