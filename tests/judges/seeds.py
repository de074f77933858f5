"""The symbols of a printed seed and its random stream, as docs/seeds.md defines them."""

from collections.abc import Collection
from hashlib import sha256

SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


class Dropped(Exception):
    """The method drops the candidate, so its seed should never have been printed."""


class Stream:
    MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645

    def __init__(self, seed: str) -> None:
        digest = sha256(seed.encode()).digest()
        self.increment = (2 * int.from_bytes(digest[16:]) + 1) % 2**128
        self.state = int.from_bytes(digest[:16]) + self.increment
        self.step()

    def step(self) -> None:
        self.state = (self.state * self.MULTIPLIER + self.increment) % 2**128

    def below(self, bound: int) -> int:
        while True:
            self.step()
            bits, turn = (self.state >> 64) ^ (self.state % 2**64), self.state >> 122
            product = ((bits >> turn | bits << (64 - turn)) % 2**64) * bound
            if product % 2**64 >= 2**64 % bound:
                return product >> 64

    def pick(self, members: Collection[int]) -> int:
        return sorted(members)[self.below(len(members))]

    def shuffle(self, items: list[int]) -> None:
        for at in range(len(items) - 1, 0, -1):
            other = self.below(at + 1)
            items[at], items[other] = items[other], items[at]
