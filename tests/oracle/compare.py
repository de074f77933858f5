"""Runs the commands in commands.txt with two builds of gridpress, and names every difference.

Standard output, standard error, the exit code and every file in the folder are compared to the byte
after each command. Use it to show that a change of structure changes no behaviour, or to see just
what a change of behaviour touches. Exits with 1 if anything differs.
"""

import argparse
import difflib
import hashlib
import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
CHOICE = re.compile(r"«(.*?)»")


@dataclass
class Outcome:
    code: int
    stdout: bytes
    stderr: bytes
    files: dict[str, str]


def program(name: str) -> Path:
    """The program in the file `name`, or else a build of the commit of that name."""
    if Path(name).is_file():
        return Path(name).resolve()
    commit = subprocess.check_output(["git", "rev-parse", name], cwd=ROOT, text=True).strip()
    built = TARGET / "oracle" / commit
    if not built.exists():
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(["git", "clone", "--quiet", str(ROOT), folder], check=True)
            subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
            shutil.copy(build(Path(folder), built.parent), built)
    return built


def build(source: Path, target: Path) -> Path:
    subprocess.run(
        ["cargo", "build", "--release", "--locked", "--target-dir", target], cwd=source, check=True
    )
    return target / "release" / "gridpress"


def expanded(line: str) -> list[str]:
    """A line for each way to choose from its «a¦b» groups."""
    pieces = CHOICE.split(line)
    choices = [piece.split("¦") if index % 2 else [piece] for index, piece in enumerate(pieces)]
    return ["".join(chosen) for chosen in itertools.product(*choices)]


def scenes() -> list[list[str]]:
    blocks = (HERE / "commands.txt").read_text(encoding="utf-8").split("\n\n")
    lines = [[line for line in block.splitlines() if not line.startswith("#")] for block in blocks]
    return [[command for line in block for command in expanded(line)] for block in lines if block]


def play(scene: list[str], gridpress: Path, work: Path) -> list[Outcome]:
    """Both programs play in the same folder in turn, since a message may hold a whole path."""
    shutil.rmtree(work, ignore_errors=True)
    folder, tools = work / "scene", work / "bin"
    shutil.copytree(ROOT / "tests" / "fixtures", folder)
    tools.mkdir()
    (tools / "gridpress").symlink_to(gridpress)
    environment = {"PATH": f"{tools}:{os.environ['PATH']}", "LC_ALL": "C.UTF-8", "TESTS": str(HERE.parent)}
    outcomes = []
    for command in scene:
        ran = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=120,
        )
        paths = (path for path in folder.rglob("*") if path.is_file())
        files = {
            str(path.relative_to(folder)): hashlib.sha256(path.read_bytes()).hexdigest() for path in paths
        }
        outcomes.append(Outcome(ran.returncode, ran.stdout, ran.stderr, files))
    return outcomes


def differences(old: Outcome, new: Outcome) -> list[str]:
    found = [f"exit code {old.code} became {new.code}"] if old.code != new.code else []
    for name, before, after in (("stdout", old.stdout, new.stdout), ("stderr", old.stderr, new.stderr)):
        if before != after:
            lines = [text.decode(errors="backslashreplace").splitlines() for text in (before, after)]
            changes = list(difflib.unified_diff(lines[0], lines[1], n=0, lineterm=""))[2:10]
            found += [f"{name} differs", *(f"  {change[:200]!r}" for change in changes)]
    names = sorted(old.files.keys() | new.files.keys())
    return found + [f"file {name!r} differs" for name in names if old.files.get(name) != new.files.get(name)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", help="a commit, or a built program")
    parser.add_argument("new", nargs="?", help="the same [default: a build of the working tree]")
    arguments = parser.parse_args()
    old = program(arguments.old)
    new = program(arguments.new) if arguments.new else build(ROOT, TARGET)
    codes: list[int] = []
    differing = 0
    with tempfile.TemporaryDirectory() as folder:
        for scene in scenes():
            before, after = (play(scene, gridpress, Path(folder) / "work") for gridpress in (old, new))
            for command, expected, found in zip(scene, before, after, strict=True):
                if "gridpress" in command:
                    codes.append(expected.code)
                if expected != found:
                    differing += 1
                    print(f"$ {command}", *differences(expected, found), sep="\n  ")
    tally = ", ".join(f"{codes.count(code)} exit {code}" for code in sorted(set(codes)))
    print(f"{len(codes)} commands ({tally}): {differing} differ")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
