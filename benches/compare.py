"""Runs gridpress beside its peers, and prints each ratio against its target as a Markdown table.

Needs cargo, GNU time, reportlab (with rl_accel), sgt-solo, qqwing and Chromium: see docs/performance.md.
Exits with 1 if a target is missed.
"""

import argparse
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
GRIDPRESS = str(TARGET / "release" / "gridpress")
FIRST_RELEASE = "d0e4131"
ROUNDS = 5
CALLS = " ".join(str(37 * call % 91) for call in range(1, 61))


@dataclass
class Command:
    words: list[str]
    stdin: str = os.devnull
    stdout: str = os.devnull
    threads: int = 2


@dataclass
class Cost:
    cpu: float
    wall: float
    megabytes: float


def run(command: Command) -> Cost:
    """GNU time gives the peak memory. A child of this process would start from Python's own."""
    for stale in Path().glob("timed.*"):
        stale.unlink()
    environment = {**os.environ, "RAYON_NUM_THREADS": str(command.threads)}
    with open(command.stdin, "rb") as stdin, open(command.stdout, "wb") as stdout:
        before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        words = [tool("time"), "-f", "%M", "-o", "peak", *command.words]
        subprocess.run(words, stdin=stdin, stdout=stdout, env=environment, check=True)
        wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Cost(cpu, wall, int(Path("peak").read_text()) * 1024 / 1e6)


def measure(*commands: Command, rounds: int = ROUNDS) -> list[Cost]:
    """Median times and highest memory. The commands take turns, so noise hits them alike."""
    turns = [[run(command) for command in commands] for _ in range(rounds)]
    return [
        Cost(
            statistics.median(cost.cpu for cost in costs),
            statistics.median(cost.wall for cost in costs),
            max(cost.megabytes for cost in costs),
        )
        for costs in zip(*turns, strict=True)
    ]


def tool(name: str) -> str:
    found = shutil.which(name, path=os.environ["PATH"] + os.pathsep + "/usr/games")
    return found or sys.exit(f"{name} is not installed: see docs/performance.md")


def ours(words: str) -> list[str]:
    return [GRIDPRESS, "-q", *words.split()]


def bingo(sheets: int, stem: str = "timed") -> Command:
    return Command(
        [*ours(f"bingo --seed bench -n {sheets} -o {stem}.pdf"), "--title", "Winter Charity Bingo"]
    )


class Table:
    def __init__(self) -> None:
        self.missed = 0
        print("| Measure | Result | Target | From |\n|---|---|---|---|", flush=True)

    def row(
        self, name: str, value: float, bound: str, target: float | None, unit: str, source: str = ""
    ) -> None:
        is_met = target is None or (value >= target if bound == "at least" else value <= target)
        self.missed += not is_met
        shown = f"{value:.0f}" if value >= 100 else f"{value:.3g}"
        wanted = "none" if target is None else f"{bound} {target:g}{unit}"
        print(f"| {name} | {shown}{unit}{'' if is_met else ' MISSED'} | {wanted} | {source} |", flush=True)

    def ratio(self, name: str, slow: float, fast: float, target: float | None) -> None:
        self.row(
            name,
            slow / fast,
            "at least",
            target,
            "x",
            ", ".join(f"{float(f'{seconds * 1000:.3g}'):,g} ms" for seconds in (slow, fast)),
        )


def bench_pdf(table: Table) -> None:
    for sheets in (1_000, 10_000):
        script = Command(
            [sys.executable, str(ROOT / "benches" / "reportlab_sheets.py"), str(sheets), "timed.pdf"]
        )
        peer, own = measure(script, bingo(sheets), rounds=21 if sheets == 1_000 else ROUNDS)
        table.ratio(f"{sheets:,} sheets: CPU time, reportlab over ours", peer.cpu, own.cpu, 20)
        table.ratio(f"{sheets:,} sheets: wall time, reportlab over ours", peer.wall, own.wall, 9)

    small, large = measure(bingo(10_000), bingo(100_000))
    run(bingo(10_000))
    table.row("Size of a page, of 10,000", Path("timed.pdf").stat().st_size / 10_000, "at most", 1500, " B")
    table.row("Memory, 10,000 pages", small.megabytes, "at most", 60, " MB")
    table.row("Memory, 100,000 pages", large.megabytes, "at most", 400, " MB")
    table.row("Wall time, 100,000 pages over 10,000", large.wall / small.wall, "at most", 12, "x")


def first_release() -> str:
    """The command of 1.0.0, which is built once from the project's history."""
    folder = TARGET / "first-release"
    if not folder.exists():
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", FIRST_RELEASE], cwd=folder, check=True)
    build = ["cargo", "build", "--quiet", "--release", "--locked", "--target-dir", "target"]
    subprocess.run(build, cwd=folder, check=True)
    return str(folder / "target" / "release" / "gridpress")


def bench_check(table: Table) -> None:
    """Each release judges a claim on a run that it made itself."""
    claims = []
    for folder, program in (("then", first_release()), ("now", GRIDPRESS)):
        Path(folder).mkdir()
        run(Command([program, *bingo(10_000, f"{folder}/run").words[1:]]))
        claims.append(
            Command([program, *f"-q check 17-3 --list {folder}/run.seeds.csv --called".split(), CALLS])
        )
    then, now = measure(*claims, rounds=41)
    table.ratio("Wall time of `check` on 10,000 sheets, 1.0.0 over now", then.wall, now.wall, 1)


def bench_themes(table: Table) -> None:
    """Halloween's garland has the most paths. Blank cells are tinted, which differs from page to page."""

    def size(command: Command) -> int:
        run(command)
        return Path("timed.pdf").stat().st_size

    plain = bingo(10_000)
    themed = Command([*plain.words, "--theme", "halloween"])
    more = (size(themed) - size(plain)) / 10_000
    table.row("What a theme adds to a page, of 10,000", more, "at most", 200, " B")
    without, with_it = (cost.cpu for cost in measure(plain, themed, rounds=15))
    name = "10,000 sheets: CPU time, with a theme over without"
    table.row(
        name, with_it / without, "at most", 1.2, "x", f"{1000 * with_it:.0f} ms, {1000 * without:.0f} ms"
    )


def bench_cards(table: Table) -> None:
    def cards(count: int, *flags: str) -> Command:
        return Command([*bingo(count).words, "--balls", "75", *flags])

    ninety, four, six = measure(bingo(10_000), cards(40_000), cards(10_000, "--sheet-size", "6"), rounds=41)
    table.ratio("10,000 pages: CPU time, 90-ball over 75-ball", ninety.cpu, four.cpu, 1)
    table.ratio("The same, with six 75-ball cards a page", ninety.cpu, six.cpu, None)

    for name, flags in (("`uk`", ""), ("`tambola`", "--prize-set tambola"), ("`us`", "--balls 75")):
        (forecast,) = measure(Command(ours(f"forecast --tickets 600 {flags}")))
        table.row(
            f"CPU time to forecast 20,000 games of 600 tickets, for {name}", forecast.cpu, "at most", 2, " s"
        )


def bench_night(table: Table) -> None:
    """Each claim is for a whole sheet and every prize, and its time includes syncing the log."""
    opening = ["start", "mix bench", *["draw"] * 50]
    claims = [f"check {sheet}" for sheet in range(1, 6_000, 60)]
    Path("calm.txt").write_text("\n".join(opening) + "\n")
    Path("claims.txt").write_text("\n".join(opening + claims) + "\n")
    for prizes in ("uk", "tambola"):
        run(Command(ours(f"bingo --seed {prizes} -n 6000 --prize-set {prizes} -o {prizes}.pdf")))
        for form, flags in (("text", ""), ("JSON", "--format json")):
            words = ours(f"call --list {prizes}.seeds.csv --log timed.log {flags}")
            alone, calm, claimed = measure(
                Command([*ours(f"check 17 --list {prizes}.seeds.csv {flags} --called"), CALLS]),
                Command(words, stdin="calm.txt", stdout="timed.out"),
                Command(words, stdin="claims.txt", stdout="timed.out"),
            )
            # The log has a line for each command, one for the night and one for the round's secret.
            if len(Path("timed.log").read_text().splitlines()) != len(opening + claims) + 2:
                sys.exit("the night refused a command")
            each = (claimed.wall - calm.wall) / len(claims)
            name = f"A claim among 6,000 sheets in `call`, for `{prizes}`, as {form}"
            table.row(name, 1000 * each, "at most", 50, " ms", f"`check` alone: {1000 * alone.wall:.0f} ms")


def bench_page(table: Table) -> None:
    """Each round opens the page in a new browser, and then runs the command."""
    subprocess.run([ROOT / "web/build"], check=True, stdout=subprocess.DEVNULL)
    words = [ROOT / "web/node_modules/.bin/tsx", ROOT / "web/tests/measure.ts"]
    rounds = [
        json.loads(subprocess.check_output(words)) | {"command": measure(bingo(1_000))[0].cpu}
        for _ in range(ROUNDS)
    ]
    times = {key: statistics.median(own[key] for own in rounds) for key in rounds[0]}
    table.row("Size of the page", (ROOT / "gridpress.html").stat().st_size / 1e6, "at most", 5.5, " MB")
    table.row("From opening the page to its first preview", times["opening"], "at most", 1.5, " s")
    for key, sheets in (("few", "100"), ("most", "100,000")):
        table.row(f"From a key to the preview, of {sheets} sheets", 1000 * times[key], "at most", 100, " ms")
    ratio = times["thousand"] / times["command"]
    source = f"{1000 * times['thousand']:.0f} ms, {1000 * times['command']:.0f} ms"
    table.row("1,000 sheets: CPU time, the page over the command", ratio, "at most", 4, "x", source)
    again = times["again"] / times["command"]
    table.row("The same, the second time", again, "at most", None, "x", f"{1000 * times['again']:.0f} ms")
    table.row("Wall time for the page to make 10,000 sheets", times["tenThousand"], "at most", None, " s")


def bench_lists(table: Table) -> None:
    write = Command(ours("bingo --seed bench -n 1000000 --format csv"), stdout="million.csv")
    written, verified = measure(write, Command(ours("verify million.csv")), rounds=1)
    for name, cost in (("1,000,000 sheets to CSV", written), ("`verify` of that list", verified)):
        table.row(f"Memory, {name}", cost.megabytes, "at most", 300, " MB", f"in {cost.wall:.1f} s")


def compare_threads(table: Table, job: str, words: list[str]) -> None:
    """The target is near the ceiling of 2, so a shared machine's noise needs more rounds to even out."""
    one, two = measure(Command(words, threads=1), Command(words), rounds=15)
    table.ratio(f"Wall time to {job}, one thread over two", one.wall, two.wall, 1.7)
    table.row(f"Cores kept busy by two threads, to {job}", two.cpu / two.wall, "at least", 1.7, "")


def bench_generation(table: Table) -> None:
    levels = [
        ("easy", "dt", 3, 500, 20_000),
        ("medium", "db", 3, 500, 10_000),
        ("hard", "di", 10, 150, 2_000),
        ("expert", "de", 10, 100, 2_000),
        ("extreme", "du", 10, 30, 2_000),
    ]
    for level, code, target, theirs, count in levels:
        solo = Command([tool("sgt-solo"), "--generate", str(theirs), f"3x3{code}"])
        peer, own = measure(
            solo,
            Command(ours(f"sudoku --seed bench -n {count} --difficulty {level} --format oneliner")),
            rounds=3,
        )
        table.ratio(
            f"CPU time for one {level} puzzle, sgt-solo `{code}` over ours",
            peer.cpu / theirs,
            own.cpu / count,
            target,
        )
    words = ours("sudoku --seed bench -n 4000 --difficulty hard --format oneliner")
    compare_threads(table, "generate", words)


def bench_variants(table: Table) -> None:
    """Each kind has Solo's level that is nearest to ours, and how many puzzles Solo makes of it."""
    kinds = {
        "X": ("--variant x", "3x3x", [("easy", "dt", 600), ("medium", "db", 400), ("hard", "di", 150)]),
        "jigsaw": (
            "--variant jigsaw",
            "9j",
            [("easy", "dt", 150), ("medium", "db", 100), ("hard", "di", 60)],
        ),
        "killer": ("--variant killer", "3x3k", [("medium", "dt", 400), ("hard", "di", 40)]),
        "12x12": ("--size 12", "3x4", [("easy", "dt", 300), ("medium", "db", 200), ("hard", "di", 50)]),
        "16x16": ("--size 16", "4x4", [("easy", "dt", 80), ("medium", "db", 50), ("hard", "di", 10)]),
    }
    for name, (flags, kind, levels) in kinds.items():
        for level, code, theirs in levels:
            count = 8 * theirs
            peer, own = measure(
                Command([tool("sgt-solo"), "--generate", str(theirs), kind + code]),
                Command(
                    ours(f"sudoku --seed bench -n {count} {flags} --difficulty {level} --format oneliner")
                ),
                rounds=3,
            )
            row = f"CPU time for one {level} {name}, sgt-solo `{kind}{code}` over ours"
            table.ratio(row, peer.cpu / theirs, own.cpu / count, 3)


def bench_solving(table: Table, puzzles: Path | None) -> None:
    make = ours("sudoku --seed bench -n 3000 --difficulty extreme --symmetry none --format oneliner")
    made = subprocess.run(make, capture_output=True, text=True, check=True).stdout
    sets: list[tuple[str, str, float | None, float | None]] = [("our extreme puzzles", made, None, None)]
    if puzzles:
        sets.append(("the puzzles rated 8 and up", puzzles.read_text(), 15, 40))
    for name, text, graded_target, ungraded_target in sets:
        lines = [line.split()[0] for line in text.splitlines() if line.strip()]
        lines *= -(-3000 // len(lines))
        Path("some.txt").write_text("\n".join(lines) + "\n")
        qqwing = Command([tool("qqwing"), "--solve", "--count-solutions", "--one-line"], stdin="some.txt")
        peer, graded, ungraded = measure(
            qqwing,
            *(Command(ours(f"solve --format {form}"), stdin="some.txt") for form in ("csv", "oneliner")),
        )
        each = peer.cpu / len(lines)
        table.ratio(
            f"CPU time to solve and grade one of {name}, qqwing over ours",
            each,
            graded.cpu / len(lines),
            graded_target,
        )
        table.ratio("The same, for the solution alone", each, ungraded.cpu / len(lines), ungraded_target)
    for levels, target in (("easy,medium,hard,expert,extreme", 1000), ("extreme", None)):
        run(
            Command(
                ours(f"sudoku --seed bench -n 3000 --difficulty {levels} --format oneliner"),
                stdout="rate.txt",
            )
        )
        (rating,) = measure(Command(ours("solve rate.txt --rate --format csv")))
        name = f"Puzzles rated in a CPU-second, {'of every level' if target else 'all extreme'}"
        table.row(name, 3000 / rating.cpu, "at least", target, "")
    Path("many.txt").write_text(made * 10)
    words = ours("solve many.txt --format csv")
    compare_threads(table, "solve", words)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--puzzles",
        type=lambda name: Path(name).resolve(),
        help="a file of puzzles that Sudoku Explainer rates 8 and up, one a line, for the solving target",
    )
    parser.add_argument(
        "--only",
        choices="pdf check themes cards night page lists generation variants solving".split(),
    )
    arguments = parser.parse_args()
    subprocess.run(["cargo", "build", "--quiet", "--release", "--locked"], cwd=ROOT, check=True)
    table = Table()
    benches: dict[str, Callable[[], None]] = {
        "pdf": lambda: bench_pdf(table),
        "check": lambda: bench_check(table),
        "themes": lambda: bench_themes(table),
        "cards": lambda: bench_cards(table),
        "night": lambda: bench_night(table),
        "page": lambda: bench_page(table),
        "lists": lambda: bench_lists(table),
        "generation": lambda: bench_generation(table),
        "variants": lambda: bench_variants(table),
        "solving": lambda: bench_solving(table, arguments.puzzles),
    }
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, bench in benches.items():
            if arguments.only in (None, name):
                bench()
    return 1 if table.missed else 0


if __name__ == "__main__":
    sys.exit(main())
