"""The cages of a killer, as docs/seeds.md defines them."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from position import Board, Cage, Cells, Position, beside, is_one_piece
from seeds import Dropped, Stream
from techniques import solve

PAIRS = {"easy": [1, 2], "medium": [1]}
SIZES = {
    "easy": [2, 2, 3],
    "medium": [2, 2, 3, 4],
    "hard": [2, 3, 3, 4, 5],
    "expert": [2, 3, 4, 4, 5],
    "extreme": [2, 3, 4, 4, 5],
}


@cache
def count_sets(size: int, total: int) -> int:
    return sum(sum(digits) == total for digits in combinations(range(1, 10), size))


def swaps(board: Board, solution: list[int]) -> Iterator[set[int]]:
    for digits in combinations(board.digits, 2):
        cells = {cell for cell in board.cells if solution[cell] in digits}
        while cells:
            swap = {cells.pop()}
            while more := {cell for cell in cells if board.seen[cell] & swap}:
                swap |= more
                cells -= more
            yield swap


def first_cages(board: Board, solution: list[int], level: str, stream: Stream) -> list[Cells]:
    """Steps 1 to 3 of the cages of a killer."""
    small_swaps = [swap for swap in swaps(board, solution) if len(swap) <= 6]
    cages: list[Cells] = []

    def ways(cells: Cells) -> int:
        return count_sets(len(cells), sum(solution[cell] for cell in cells))

    def is_free(cell: int) -> bool:
        return not any(cell in cage for cage in cages)

    def has_digit_of(cell: int, cage: Cells) -> bool:
        return any(solution[other] == solution[cell] for other in cage)

    def is_apart(cell: int, cage: Cells) -> bool:
        return has_digit_of(cell, cage) or any(cell in swap and swap & cage for swap in small_swaps)

    def joiners(cage: Cells) -> list[int]:
        return sorted(cell for cell in beside(cage, board.side) if is_free(cell) and not is_apart(cell, cage))

    for wanted in PAIRS.get(level, []):
        for cell in filter(is_free, board.cells):
            pairs = [frozenset({cell, joiner}) for joiner in joiners(frozenset({cell}))]
            cages += [pair for pair in pairs if ways(pair) == wanted][:1]

    for cell in filter(is_free, board.cells):
        cage = frozenset({cell})
        for _ in range(SIZES[level][stream.below(len(SIZES[level]))] - 1):
            if options := {joiner: ways(cage | {joiner}) for joiner in joiners(cage)}:
                fewest = min(options.values())
                cage |= {stream.pick([joiner for joiner in options if options[joiner] == fewest])}
        cages.append(cage)

    while lone := next((cage for cage in cages if len(cage) == 1), None):
        cages.remove(lone)
        (cell,) = lone
        takers = [
            (is_apart(cell, cage), len(cage), at)
            for at, cage in enumerate(cages)
            if cell in beside(cage, board.side) and not has_digit_of(cell, cage)
        ]
        if not takers:
            raise Dropped("no cage can take a lone cell")
        _, _, at = min(takers)
        cages[at] |= lone
    return cages


def cuts(cage: Cells, side: int) -> list[Cells]:
    pairs = [frozenset({a, b}) for a, b in combinations(sorted(cage), 2) if b in beside({a}, side)]
    return [pair for pair in pairs if is_one_piece(cage - pair, side)]


def killer_cages(board: Board, solution: list[int], level: str, stream: Stream) -> list[Cage]:
    def cage_of(cells: Cells) -> Cage:
        return Cage(cells, sum(solution[cell] for cell in cells))

    cages = [cage_of(cells) for cells in first_cages(board, solution, level, stream)]
    no_givens = [0] * len(solution)
    position = Position.start(board, cages, no_givens)
    while not solve(position, level):
        candidates_in = {
            at: sum(len(position.candidates[cell]) for cell in cage.cells)
            for at, cage in enumerate(cages)
            if len(cage.cells) >= 4 and position.empty(cage.cells) and cuts(cage.cells, board.side)
        }
        if not candidates_in:
            raise Dropped("no cage can be split")
        at = max(candidates_in, key=candidates_in.__getitem__)
        options = cuts(cages[at].cells, board.side)
        cut = options[stream.below(len(options))]
        cages[at] = cage_of(cages[at].cells - cut)
        cages.append(cage_of(cut))
        position.cages = cages
    if not solve(Position.start(board, cages, no_givens), level):
        raise Dropped("the split cages do not solve from the start")
    return cages
