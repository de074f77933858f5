"""Rebuilds the golden sudoku of the letter V from docs/seeds.md and docs/levels.md alone.

Each is rebuilt from its printed seed, with no code of gridpress. An argument names another file to
check, which like the golden one has a `$ sudoku` line before each seed list.
"""

import csv
import sys
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from cages import killer_cages
from position import Board, Cage, Cells, Position, beside, is_one_piece
from seeds import SYMBOLS, Dropped, Stream
from techniques import solve

GOLDEN = Path(__file__).resolve().parent.parent / "golden" / "variants.txt"

GRIDS = [(8, ""), (12, ""), (16, "")] + [
    (side, name) for name in ("x", "jigsaw", "killer") for side in (6, 9)
]
BOX_HEIGHTS = {6: 2, 8: 2, 9: 3, 12: 3, 16: 4}
SYMMETRIES = ["none", "rotational", "mirror"]
LEVELS = ["solved", "easy", "medium", "hard", "expert", "extreme", "beginner"]
TECHNIQUE_NUMBERS = {
    "easy": [1, 2, 19, 20],
    "medium": [3, 4, 21],
    "hard": [*range(5, 11), 22, 23],
    "expert": [*range(11, 18), 24],
}
FLOORS = {
    6: {"beginner": 45, "easy": 32},
    8: {"beginner": 45, "easy": 36, "medium": 28},
    9: {"beginner": 45, "easy": 32, "medium": 24},
    12: {"beginner": 45, "easy": 36, "medium": 28},
    16: {"beginner": 45, "easy": 40, "medium": 35},
}


@dataclass
class Recipe:
    side: int
    variant: str
    symmetry: str
    level: str


def recipe_of(seed: str) -> Recipe:
    first, second = (SYMBOLS.index(symbol) for symbol in seed.replace("-", "")[2:4])
    levels = dict(enumerate(LEVELS))
    levels |= {6 + number: level for level, numbers in TECHNIQUE_NUMBERS.items() for number in numbers}
    return Recipe(*GRIDS[first // 3], SYMMETRIES[first % 3], levels[second])


def boxes(side: int) -> list[Cells]:
    height, width = BOX_HEIGHTS[side], side // BOX_HEIGHTS[side]
    return [
        frozenset((top + row) * side + left + column for row in range(height) for column in range(width))
        for top in range(0, side, height)
        for left in range(0, side, width)
    ]


def jigsaw_regions(side: int, stream: Stream) -> list[Cells]:
    regions = boxes(side)
    for _ in range(2 * side**2):
        given = stream.below(side**2)
        a = next(region for region in regions if given in region)
        if not (outside := beside({given}, side) - a):
            continue
        neighbour = stream.pick(outside)
        b = next(region for region in regions if neighbour in region)
        if not (offered := beside(a - {given}, side) & b):
            continue
        traded = {given, stream.pick(offered)}
        if is_one_piece(a ^ traded, side) and is_one_piece(b ^ traded, side):
            regions = [region ^ traded if region in (a, b) else region for region in regions]
    for region in regions:
        if len({cell // side for cell in region}) * len({cell % side for cell in region}) == side:
            raise Dropped("a region is a rectangle")
    return regions


def fill(board: Board, stream: Stream) -> list[int]:
    position = Position.start(board, [], [0] * board.side**2)
    saved: list[Position] = []

    def step_back() -> Position:
        if not saved:
            raise Dropped("the fill has no position to step back to")
        return saved.pop()

    for _ in range(3 * board.side**2):
        if board.variant == "jigsaw":
            solve(position, "medium")
            if position.is_dead_end():
                position = step_back()
                continue
        if position.is_finished():
            return position.digits
        _, cell = min((max(len(position.candidates[cell]), 1), cell) for cell in position.empty(board.cells))
        if not position.candidates[cell]:
            position = step_back()
            continue
        digit = stream.pick(position.candidates[cell])
        if len(position.candidates[cell]) > 1:
            saved.append(position.copy())
            saved[-1].rule_out(cell, digit)
        position.write(cell, digit)
    raise Dropped("the fill takes too many rounds")


def dig(board: Board, solution: list[int], recipe: Recipe, stream: Stream) -> list[int]:
    side = board.side
    twins = {
        "none": list(board.cells),
        "rotational": [side**2 - 1 - cell for cell in board.cells],
        "mirror": [cell // side * side + side - 1 - cell % side for cell in board.cells],
    }[recipe.symmetry]
    floor = ceil(side**2 * FLOORS[side].get(recipe.level, 0) / 81)
    order = [cell for cell in board.cells if cell <= twins[cell]]
    stream.shuffle(order)
    givens = solution
    for cell in order:
        fewer = list(givens)
        fewer[cell] = fewer[twins[cell]] = 0
        if side**2 - fewer.count(0) >= floor and solve(Position.start(board, [], fewer), recipe.level):
            givens = fewer
    return givens


def rebuild(seed: str) -> dict[str, str]:
    """The cells of the seed's row, in the order of the stages that make them."""
    recipe, stream = recipe_of(seed), Stream(seed)
    side, variant = recipe.side, recipe.variant
    board = Board(side, jigsaw_regions(side, stream) if variant == "jigsaw" else boxes(side), variant)
    solution = fill(board, stream)
    cages: list[Cage] = []
    if recipe.level == "solved":
        puzzle = solution
    elif variant == "killer":
        puzzle, cages = [0] * side**2, killer_cages(board, solution, recipe.level, stream)
    else:
        puzzle = dig(board, solution, recipe, stream)

    def written(values: list[int], symbols: str) -> str:
        return "/".join("".join(symbols[values[cell]] for cell in sorted(row)) for row in board.rows)

    regions = sorted(board.boxes, key=min)
    numbers = [at for cell in board.cells for at, region in enumerate(regions) if cell in region]
    return {
        "variant": variant,
        "level": recipe.level,
        "regions": written(numbers, "ABCDEFGHI") if variant == "jigsaw" else "",
        "solution": written(solution, ".123456789ABCDEFG"),
        "cages": "/".join(
            f"{cage.total}:" + "+".join(map(str, sorted(cage.cells)))
            for cage in sorted(cages, key=lambda cage: min(cage.cells))
        ),
        "puzzle": written(puzzle, ".123456789ABCDEFG"),
    }


def difference(row: dict[str, str]) -> str:
    """The first stage at which the documents give something else, or nothing."""
    try:
        rebuilt = rebuild(row["seed"])
    except Dropped as reason:
        return f"the documents drop it, as {reason}"
    for name, cell in rebuilt.items():
        if cell != row.get(name, ""):
            return f"the documents give the {name} {cell}, not {row.get(name, '')}"
    return ""


def main() -> int:
    runs = (Path(sys.argv[1]) if sys.argv[1:] else GOLDEN).read_text().split("$ sudoku ")[1:]
    rows = [row for run in runs for row in csv.DictReader(run.splitlines()[1:])]
    faults = [f"{row['seed']}: {fault}" for row in rows if (fault := difference(row))]
    for fault in faults:
        print(fault, file=sys.stderr)
    print(f"docs/seeds.md and docs/levels.md alone give {len(rows) - len(faults)} of {len(rows)} sudoku")
    return 1 if faults or not rows else 0


if __name__ == "__main__":
    sys.exit(main())
