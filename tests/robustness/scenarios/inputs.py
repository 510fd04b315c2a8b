"""Values that several scenarios use."""

from .library import PROGRESS

GO_ON = PROGRESS(lambda _step, _value, _data: 0)


def ramp(count):
    return [1 + index * 7 % 11 / 8 for index in range(count)]


def zeros(count):
    return [0.0] * count


def tridiagonal(f):
    """A symmetric positive definite matrix of 3 rows and 7 entries."""
    matrix = f.matrix_create_csr(f.queue, f.WHOLE_MATRIX, 1, 0, STARTS, COLUMNS)
    f.matrix_set_values_host(matrix, ENTRIES)
    return matrix


def chain(f, count):
    """A chain of springs with `count` nodes, each of which is also tied to the ground."""
    starts = [0]
    columns: list[int] = []
    values: list[float] = []
    for row in range(count):
        neighbours = range(max(row - 1, 0), min(row + 2, count))
        columns += neighbours
        values += [2.1 if column == row else -1.0 for column in neighbours]
        starts.append(len(columns))
    matrix = f.matrix_create_csr(f.queue, f.WHOLE_MATRIX, 1, 0, starts, columns)
    f.matrix_set_values_host(matrix, values)
    return matrix


STARTS = [0, 2, 5, 7]
ROWS = [0, 0, 1, 1, 1, 2, 2]
COLUMNS = [0, 1, 0, 1, 2, 1, 2]
ENTRIES = [4.0, -1, -1, 5, -2, -2, 6]
