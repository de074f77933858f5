"""The techniques and levels of docs/levels.md.

A technique yields cells, each with a digit: to write if it is in `WRITING`, and otherwise to rule out.
It may yield a digit that is no candidate there, which changes nothing.
"""

from collections.abc import Callable, Iterator
from itertools import combinations, permutations, product

from position import Cells, Position

Steps = Iterator[tuple[int, int]]
Technique = Callable[[Position], Steps]


def last_empty_cell(position: Position) -> Steps:
    for region in position.board.regions:
        if len(empty := position.empty(region)) == 1:
            yield from product(empty, position.candidates[empty[0]])


def hidden_single(position: Position, regions: list[Cells]) -> Steps:
    for region in regions:
        for digit, places in position.places(region).items():
            if len(places) == 1:
                yield places[0], digit


def hidden_single_in_box(position: Position) -> Steps:
    return hidden_single(position, position.board.boxes)


def hidden_single_in_line(position: Position) -> Steps:
    return hidden_single(position, position.board.lines)


def naked_single(position: Position) -> Steps:
    for cell, candidates in enumerate(position.candidates):
        if len(candidates) == 1:
            yield cell, min(candidates)


def pointing_and_claiming(position: Position) -> Steps:
    for region in position.board.regions:
        for digit, places in position.places(region).items():
            yield from product(position.board.seeing_all(places), [digit])


def tight_groups(options: dict[int, set[int]]) -> Iterator[tuple[set[int], set[int]]]:
    """Each 2 or 3 keys that have as many options between them, with those options."""
    for size in (2, 3):
        for keys in combinations([key for key, own in options.items() if 0 < len(own) <= size], size):
            if len(shared := {option for key in keys for option in options[key]}) == size:
                yield set(keys), shared


def naked_pair_or_triple(position: Position) -> Steps:
    for region in position.board.regions:
        for cells, digits in tight_groups({cell: set(position.candidates[cell]) for cell in region}):
            yield from product(region - cells, digits)


def hidden_pair_or_triple(position: Position) -> Steps:
    for region in position.board.regions:
        places = {digit: set(cells) for digit, cells in position.places(region).items()}
        for digits, cells in tight_groups(places):
            yield from product(cells, position.board.digits - digits)


def x_wing_or_swordfish(position: Position) -> Steps:
    """Its names are for rows over columns; the second pass is the other way round."""
    board = position.board
    for rows, columns in permutations([board.rows, board.columns]):
        column_of = {cell: at for at, column in enumerate(columns) for cell in column}
        places = [position.places(row) for row in rows]
        for digit in board.digits:
            reach = {at: {column_of[cell] for cell in row.get(digit, [])} for at, row in enumerate(places)}
            for some_rows, some_columns in tight_groups(reach):
                spared = {cell for at in some_rows for cell in rows[at]}
                yield from ((cell, digit) for at in some_columns for cell in columns[at] - spared)


def skyscraper_kite_or_turbot_fish(position: Position) -> Steps:
    board = position.board
    places = [position.places(region) for region in board.regions]
    for digit in board.digits:
        pairs = [region[digit] for region in places if len(region.get(digit, [])) == 2]
        for one, another in combinations(pairs, 2):
            for (a, b), (c, d) in product(permutations(one), permutations(another)):
                if c in board.seen[b]:
                    yield from product(board.seeing_all([a, d]), [digit])


def xy_or_xyz_wing(position: Position) -> Steps:
    board, candidates = position.board, position.candidates
    for pivot in board.cells:
        if len(candidates[pivot]) not in (2, 3):
            continue
        for a, b in combinations([cell for cell in board.seen[pivot] if len(candidates[cell]) == 2], 2):
            xy, z = candidates[a] ^ candidates[b], candidates[a] & candidates[b]
            if len(z) == 1 and candidates[pivot] in (xy, xy | z):
                having_z = [cell for cell in (pivot, a, b) if z <= candidates[cell]]
                yield from product(board.seeing_all(having_z), z)


def law_of_leftovers(position: Position) -> Steps:
    board = position.board
    for lines, k in product([board.rows, board.columns], range(1, board.side)):
        in_lines = frozenset().union(*lines[:k])
        regions = [box for box in board.boxes if 2 * len(box & in_lines) > board.side]
        in_regions = frozenset().union(*regions)
        if len(regions) == k and len(in_lines - in_regions) <= 4:
            for these, those in permutations([in_lines - in_regions, in_regions - in_lines]):
                yield from product(those, board.digits - position.possible(these))


def last_cell_of_cage(position: Position) -> Steps:
    for cage in position.cages:
        if len(empty := position.empty(cage.cells)) == 1:
            yield empty[0], position.rest(cage)


def in_no_way(position: Position, cells: list[int], ways: list[tuple[int, ...]]) -> Steps:
    for at, cell in enumerate(cells):
        yield from product([cell], position.candidates[cell] - {way[at] for way in ways})


def cage_combinations(position: Position) -> Steps:
    for cage in position.cages:
        yield from in_no_way(position, position.empty(cage.cells), position.ways(cage))


def cage_pointing(position: Position) -> Steps:
    for cage in position.cages:
        ways = position.ways(cage)
        for digit, places in position.places(cage.cells).items():
            if all(digit in way for way in ways):
                yield from product(position.board.seeing_all(places), [digit])


def known_sums(position: Position) -> Iterator[tuple[list[int], int]]:
    """The innies and the outies of each box, and of 1 to 3 lines side by side, with their sums."""
    board = position.board
    areas = board.boxes + [
        frozenset().union(*lines[at : at + width])
        for lines, width in product([board.rows, board.columns], (1, 2, 3))
        for at in range(board.side - width + 1)
    ]
    cages = [(set(position.empty(cage.cells)), position.rest(cage)) for cage in position.cages]
    for area in areas:
        unwritten = sum(board.digits) * len(area) // board.side - sum(position.digits[cell] for cell in area)
        innies_sum = unwritten - sum(rest for empty, rest in cages if empty <= area)
        crossing = [(empty, rest) for empty, rest in cages if empty & area and empty - area]
        outies_sum = sum(rest for _, rest in crossing) - innies_sum
        yield [cell for empty, _ in crossing for cell in empty & area], innies_sum
        yield [cell for empty, _ in crossing for cell in empty - area], outies_sum


def rule_of_45(position: Position) -> Steps:
    for cells, total in known_sums(position):
        if len(cells) == 1:
            yield cells[0], total


def innies_and_outies(position: Position) -> Steps:
    def must_differ(a: int, b: int) -> bool:
        return b in position.board.seen[a] or any({a, b} <= cage.cells for cage in position.cages)

    for cells, total in known_sums(position):
        if len(cells) in (2, 3):
            pairs = [(i, j) for i, j in combinations(range(len(cells)), 2) if must_differ(cells[i], cells[j])]
            ways = [
                way
                for way in product(*(position.candidates[cell] for cell in cells))
                if sum(way) == total and all(way[i] != way[j] for i, j in pairs)
            ]
            yield from in_no_way(position, cells, ways)


def trial(position: Position) -> Steps:
    """Yields only the first that is open, as each costs much."""
    for cell, candidates in enumerate(position.candidates):
        for digit in candidates if len(candidates) == 2 else []:
            tried = position.copy()
            tried.write(cell, digit)
            take_steps(tried, [*SINGLES, cage_combinations])
            if tried.is_dead_end():
                yield cell, digit
                return


SINGLES: list[Technique] = [naked_single, hidden_single_in_box, hidden_single_in_line]
WRITING: list[Technique] = [*SINGLES, last_empty_cell, last_cell_of_cage, rule_of_45]
SUBSETS: list[Technique] = [naked_pair_or_triple, hidden_pair_or_triple]
PATTERNS: list[Technique] = [x_wing_or_swordfish, skyscraper_kite_or_turbot_fish, xy_or_xyz_wing]

# What each level adds, from easy to extreme.
PLAIN: list[list[Technique]] = [
    [hidden_single_in_box, last_empty_cell],
    [naked_single, hidden_single_in_line],
    [pointing_and_claiming, *SUBSETS],
    PATTERNS,
    [trial],
]
JIGSAW: list[list[Technique]] = [*PLAIN[:2], [*PLAIN[2], law_of_leftovers], *PLAIN[3:]]
KILLER: list[list[Technique]] = [
    [*SINGLES, last_cell_of_cage, cage_combinations],
    [rule_of_45],
    [pointing_and_claiming, cage_pointing, *SUBSETS],
    [innies_and_outies, *PATTERNS],
    [trial],
]
RANKS = {"beginner": 1, "easy": 1, "medium": 2, "hard": 3, "expert": 4, "extreme": 5}


def apply(position: Position, technique: Technique) -> bool:
    """Takes the technique's open steps, and says whether there were any."""
    take = position.write if technique in WRITING else position.rule_out
    return sum(take(cell, digit) for cell, digit in list(technique(position))) > 0


def take_steps(position: Position, techniques: list[Technique]) -> None:
    while not position.is_finished() and any(apply(position, technique) for technique in techniques):
        pass


def solve(position: Position, level: str) -> bool:
    """Solves at the level, in place, and says whether that finishes the puzzle."""
    ladder = {"jigsaw": JIGSAW, "killer": KILLER}.get(position.board.variant, PLAIN)
    take_steps(position, [technique for added in ladder[: RANKS[level]] for technique in added])
    return position.is_finished()
