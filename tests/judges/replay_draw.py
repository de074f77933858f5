"""Checks the chain, the seals and the order of the balls and raffles in a log, from docs/seeds.md alone.

Usage: replay_draw.py LOG. Prints how many balls and winners of raffles it checked.
"""

import json
import string
import sys
import unicodedata
from hashlib import sha256
from pathlib import Path


def mix_of(words: str) -> bytes:
    removed = string.punctuation + " \t\n\r\f"
    return "".join(c for c in unicodedata.normalize("NFC", words) if c not in removed).encode().lower()


def draw(sealed: bytes, words: str, balls: int) -> list[int]:
    start = b"gridpress draw 1\n" + sealed + sha256(mix_of(words)).digest()
    return sorted(range(1, balls + 1), key=lambda ball: sha256(start + ball.to_bytes(2, "big")).digest())


def raffle(sealed: bytes, words: str, among: str) -> list[tuple[str, int]]:
    start = b"gridpress raffle 1\n" + sealed + sha256(mix_of(words)).digest()
    ranges = [part.split("-") for part in among.split(", ")]
    entries = [(ends[0], number) for ends in ranges for number in range(int(ends[1]), int(ends[-1]) + 1)]
    return sorted(
        entries, key=lambda own: sha256(start + own[0].encode() + own[1].to_bytes(4, "big")).digest()
    )


def main(log: Path) -> int:
    head, sealed, words, balls, checked = b"", b"", "", 0, 0
    among, drawn = "", 0
    for number, line in enumerate(log.read_bytes().splitlines(), 1):
        step = json.loads(line)
        is_right = step.get("previous", "") == head.hex()
        if step["event"] == "start":
            words, balls = "", step["balls"]
        elif step["event"] == "raffle":
            words, among, drawn = "", "".join(step["among"].values()), 0
        elif step["event"] == "drawn":
            is_right &= (step["batch"], step["number"]) == raffle(sealed, words, among)[drawn]
            drawn, checked = drawn + 1, checked + 1
        elif step["event"] == "secret":
            sealed = bytes.fromhex(step["secret"]) + head
            is_right &= step["seal"] == sha256(b"gridpress seal 1\n" + sealed).hexdigest()
        elif step["event"] == "mix":
            words = step["words"]
        elif step["event"] == "call":
            is_right &= step["number"] == draw(sealed, words, balls)[step["call"] - 1]
            checked += 1
        if not is_right:
            sys.exit(f"line {number} of {log} is wrong")
        head = sha256(line).digest()
    return checked


if __name__ == "__main__":
    print(main(Path(sys.argv[1])))
