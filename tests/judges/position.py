"""A sudoku's regions, and a position in solving it, in the words of docs/levels.md.

Cells are numbered row by row from 0, and an empty cell has the digit 0.
"""

from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, permutations

Cells = frozenset[int]
Digits = frozenset[int]


def beside(cells: Cells | set[int], side: int) -> set[int]:
    """The cells that share a side with any of these, which may be among them."""
    return {
        row * side + column
        for y, x in (divmod(cell, side) for cell in cells)
        for row, column in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
        if 0 <= row < side and 0 <= column < side
    }


def is_one_piece(cells: Cells, side: int) -> bool:
    piece = {min(cells)}
    while more := beside(piece, side) & cells - piece:
        piece |= more
    return piece == cells


class Board:
    """The regions. The `boxes` of a jigsaw are its irregular regions."""

    def __init__(self, side: int, boxes: list[Cells], variant: str) -> None:
        self.side, self.boxes, self.variant = side, boxes, variant
        self.cells = range(side**2)
        self.digits = frozenset(range(1, side + 1))
        self.rows = [frozenset(self.cells[at * side : (at + 1) * side]) for at in range(side)]
        self.columns = [frozenset(self.cells[at::side]) for at in range(side)]
        self.lines = self.rows + self.columns
        if variant == "x":
            self.lines.append(frozenset(at * side + at for at in range(side)))
            self.lines.append(frozenset(at * side + side - 1 - at for at in range(side)))
        self.regions = boxes + self.lines
        self.seen = [
            frozenset(other for region in self.regions if cell in region for other in region) - {cell}
            for cell in self.cells
        ]

    def seeing_all(self, cells: list[int]) -> Cells:
        return frozenset.intersection(*(self.seen[cell] for cell in cells))


@dataclass(frozen=True)
class Cage:
    cells: Cells
    total: int


@dataclass
class Position:
    board: Board
    cages: list[Cage]
    digits: list[int]
    candidates: list[Digits]

    @staticmethod
    def start(board: Board, cages: list[Cage], givens: list[int]) -> "Position":
        position = Position(board, cages, [0] * len(givens), [board.digits] * len(givens))
        for cell, digit in enumerate(givens):
            position.write(cell, digit)
        return position

    def copy(self) -> "Position":
        return replace(self, digits=list(self.digits), candidates=list(self.candidates))

    def rule_out(self, cell: int, digit: int) -> bool:
        """Says whether the digit was a candidate."""
        if digit not in self.candidates[cell]:
            return False
        self.candidates[cell] -= {digit}
        return True

    def write(self, cell: int, digit: int) -> bool:
        """Says whether the digit was a candidate, and writes it only then."""
        if digit not in self.candidates[cell]:
            return False
        self.digits[cell], self.candidates[cell] = digit, frozenset()
        cage_mates = [other for cage in self.cages if cell in cage.cells for other in cage.cells]
        for other in [*self.board.seen[cell], *cage_mates]:
            if digit in self.candidates[other]:
                self.candidates[other] -= {digit}
        return True

    def empty(self, cells: Cells | range) -> list[int]:
        return sorted(cell for cell in cells if not self.digits[cell])

    def places(self, cells: Cells) -> dict[int, list[int]]:
        """For each digit that is a candidate among the cells, those that have it."""
        places: dict[int, list[int]] = {}
        for cell in cells:
            for digit in self.candidates[cell]:
                places.setdefault(digit, []).append(cell)
        return places

    def possible(self, cells: Cells) -> set[int]:
        """The digits that are written or candidates in the cells."""
        written = {self.digits[cell] for cell in cells} - {0}
        return written.union(*(self.candidates[cell] for cell in cells))

    def rest(self, cage: Cage) -> int:
        """The sum of the cage's empty cells."""
        return cage.total - sum(self.digits[cell] for cell in cage.cells)

    def ways(self, cage: Cage) -> list[tuple[int, ...]]:
        """Each has a digit for each empty cell of the cage, in the order of the cells."""
        return ways_to_make(self.rest(cage), tuple(self.candidates[cell] for cell in self.empty(cage.cells)))

    def is_finished(self) -> bool:
        return all(self.digits)

    def is_dead_end(self) -> bool:
        return (
            any(not self.candidates[cell] for cell in self.empty(self.board.cells))
            or any(self.possible(region) != self.board.digits for region in self.board.regions)
            or any(not self.ways(cage) for cage in self.cages)
        )


@cache
def ways_to_make(total: int, candidates: tuple[Digits, ...]) -> list[tuple[int, ...]]:
    return [
        way
        for digits in combinations(frozenset().union(*candidates), len(candidates))
        if sum(digits) == total
        for way in permutations(digits)
        if all(digit in own for digit, own in zip(way, candidates, strict=True))
    ]
