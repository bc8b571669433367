"""The pitch's grid: flat-topped hexes in columns, the odd columns half a cell lower."""

__all__ = ["Cell", "distance", "towards"]

# Column and row. The centre is (0, 0).
Cell = tuple[int, int]


def distance(a: Cell, b: Cell) -> int:
    across, down = abs(a[0] - b[0]), abs(_height(a) - _height(b))
    return max(across, (across + down) // 2)


def towards(start: Cell, goal: Cell, steps: int) -> Cell:
    """Where that many steps of a shortest path lead. It keeps to the rows and columns between."""
    x, y = start
    for _ in range(min(steps, distance(start, goal))):
        if x == goal[0]:
            y += 1 if goal[1] > y else -1
        else:
            x += 1 if goal[0] > x else -1
            # A step into an odd column keeps the row or goes up; into an even one, down.
            y += -(goal[1] < y) if x & 1 else goal[1] > y
    return x, y


def _height(cell: Cell) -> int:
    """In half rows."""
    return 2 * cell[1] + (cell[0] & 1)
