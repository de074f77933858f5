"""Rebuilds the golden square cards from docs/seeds.md alone, with no code of gridpress."""

import argparse
import csv
import shlex
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import accumulate, count
from pathlib import Path

from seeds import SYMBOLS, Stream

GOLDEN = Path(__file__).resolve().parent.parent / "golden"
GRIDS = [(3, True), (3, False), (4, False), (5, True), (5, False)]

Card = tuple[int, ...]


@dataclass
class Game:
    letter: str
    options: list[int]
    side: int
    has_free: bool
    piles: list[int]
    items_hash: str = ""

    @property
    def kind(self) -> str:
        return self.letter + "1" + "".join(SYMBOLS[option] for option in self.options)

    def card(self, stream: Stream) -> Card:
        cells = [0] * self.side**2
        for column, (size, end) in enumerate(zip(self.piles, accumulate(self.piles), strict=True)):
            pile = list(range(end - size + 1, end + 1))
            own = range(column, len(cells), self.side if len(self.piles) > 1 else 1)
            for at, cell in enumerate(
                cell for cell in own if not (self.has_free and cell == len(cells) // 2)
            ):
                other = at + stream.below(size - at)
                pile[at], pile[other] = pile[other], pile[at]
                cells[cell] = pile[at]
        return tuple(cells)


def game_of(flags: argparse.Namespace) -> Game:
    if flags.balls:
        side = {75: 5, 80: 4, 30: 3}[flags.balls]
        return Game("B", [flags.balls // 10, flags.sheet_size], side, side == 5, [flags.balls // side] * side)
    columns: list[list[str]] = []
    if flags.pictures:
        files = sorted((GOLDEN / flags.pictures).iterdir())
        lines = [f"{file.stem}\t{sha256(file.read_bytes()).hexdigest()}" for file in files]
    else:
        lines = unicodedata.normalize("NFC", (GOLDEN / flags.words).read_text()).splitlines()
    if flags.by_column:
        columns = [[word for word in column if word] for column in zip(*csv.reader(lines[1:]), strict=True)]
        lines = [word for column in columns for word in column]
    sizes, side = [len(column) for column in columns], len(columns) or flags.grid
    counts = (sizes + [0, 0])[:5] if sizes else [int(bool(flags.pictures)), 0, *map(int, f"{len(lines):03}")]
    text = "gridpress items 1\n" + "".join(f"{size} " for size in sizes) + "\n" + "\n".join(lines) + "\n"
    has_free = side != 4 and not flags.no_free
    first = 6 * GRIDS.index((side, has_free)) + flags.sheet_size - 1
    return Game(
        "W", [first, *counts], side, has_free, sizes or [len(lines)], sha256(text.encode()).hexdigest()[:32]
    )


def first64(data: bytes) -> int:
    return int.from_bytes(sha256(data).digest()[:8])


def printed_seed(key: bytes, kind: str, number: int, attempt: int) -> str:
    value = 0
    for symbol in kind:
        value = 32 * value + SYMBOLS.index(symbol)
    value = (value << 60 | first64(key + kind.encode() + number.to_bytes(4) + attempt.to_bytes(4)) >> 4) << 10
    value += -value % 1021
    text = "".join(SYMBOLS[value >> 5 * at & 31] for at in reversed(range(len(kind) + 14)))
    return "-".join([text[:2], *(text[at : at + 4] for at in range(2, len(text), 4))])


def sheets(game: Game, key: bytes, sheet_size: int) -> Iterator[tuple[int, int, str, list[Card]]]:
    """Each with its number, the attempt that was accepted, and its seed."""
    seen: set[Card] = set()
    for number in count(1):
        for attempt in count():
            seed = printed_seed(key, game.kind, number, attempt)
            stream = Stream(seed)
            cards = [game.card(stream) for _ in range(sheet_size)]
            marks = {card if game.items_hash else tuple(sorted(card)) for card in cards}
            if len(marks) == sheet_size and marks.isdisjoint(seen):
                seen |= marks
                yield number, attempt, seed, cards
                break


def rebuild(flags: argparse.Namespace) -> tuple[list[str], int]:
    """The rows of the list, and how many repeats its sheets passed over."""
    game = game_of(flags)
    key = sha256(f"gridpress run 1\n{game.kind[:2]}\n{flags.seed}".encode()).digest()
    if game.items_hash:
        key = sha256(key + game.items_hash.encode()).digest()
    index = (first64(key + b"batch") + 98887 * (32 * game.options[0] + game.options[1])) % 160000
    batch = "".join("BCDFGHJKLMNPQRSTVWXZ"[index // weight % 20] for weight in (8000, 400, 20, 1))
    last, rows, repeats = flags.start + flags.n - 1, [], 0
    for number, attempt, seed, cards in sheets(game, key, flags.sheet_size):
        if number > last:
            break
        for place, card in enumerate(cards if number >= flags.start else [], 1):
            serial = f"{batch}-{number:04}" + (f"-{place}" if flags.sheet_size > 1 else "")
            book = str((number - 1) // flags.games + 1) if flags.games > 1 else ""
            cells = [str(cell or "FREE") for cell in card]
            text = "/".join(" ".join(cells[at : at + game.side]) for at in range(0, len(cells), game.side))
            items = [game.items_hash] if game.items_hash else []
            run = f"{batch}-{flags.start:04}-{last:04}"
            rows.append(
                ",".join([serial, seed, book, str((number - 1) % flags.games + 1), text, *items, run])
            )
            repeats += attempt
    return rows, repeats


def main() -> int:
    parser = argparse.ArgumentParser()
    for flag in ("--seed", "--words", "--pictures"):
        parser.add_argument(flag)
    for flag in ("--by-column", "--no-free"):
        parser.add_argument(flag, action="store_true")
    for flag, usual in {
        "--balls": 0,
        "--grid": 5,
        "--sheet-size": 1,
        "--games": 1,
        "--start": 1,
        "-n": 1,
    }.items():
        parser.add_argument(flag, type=int, default=usual)
    runs = (GOLDEN / "cards.txt").read_text().split("$ bingo ")[1:]
    for command, _, *expected in map(str.splitlines, runs):
        flags = parser.parse_args(shlex.split(command))
        rows, repeats = rebuild(flags)
        if rows != expected or (flags.start > 1 and not repeats):
            print(f"{command}: docs/seeds.md gives {rows}, passing over {repeats} repeats", file=sys.stderr)
            return 1
    print(f"docs/seeds.md alone gives the {len(runs)} golden runs of square cards")
    return 0


if __name__ == "__main__":
    sys.exit(main())
