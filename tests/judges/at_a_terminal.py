"""Hosts a night at a real terminal, where slips are held up and lines may arrive together.

Usage: at_a_terminal.py GRIDPRESS, in a folder that it may write to.
"""

import json
import os
import pty
import subprocess
import sys
from pathlib import Path


def host(command: str, keys: list[str]) -> list[str]:
    """Sends each burst of keys once all before it is answered. Returns the new events of the log."""
    log = Path("terminal.log")
    before = len(log.read_text().splitlines()) if log.exists() else 1
    child, terminal = pty.fork()
    if child == 0:
        flags = ["--manual", "--run", "terminal.run.toml", "--log", str(log)]
        os.execve(command, [command, "call", *flags], {"TERM": "xterm"})
    shown, prompts = b"", 1
    for sent in [*keys, "quit\r"]:
        # The line editor turns bracketed paste on for each prompt.
        while shown.count(b"\x1b[?2004h") < prompts:
            shown += os.read(terminal, 65536)
        os.write(terminal, sent.encode())
        prompts += sent.count("\r")
    try:
        while os.read(terminal, 65536):
            pass
    except OSError:
        pass
    os.waitpid(child, 0)
    steps = [json.loads(line) for line in log.read_text().splitlines()[before:]]
    return [str(step["number"] if step["event"] == "call" else step["event"]) for step in steps]


def main(command: str) -> None:
    subprocess.run([command, "--quiet", "bingo", "-o", "terminal.pdf"], check=True)
    rows = Path("terminal.seeds.csv").read_text().splitlines()[1].split(",")
    line, (other, next_ball, *_) = rows[4].split(), rows[5].split()
    together, pasted = "\r".join(line[:3]) + "\r", f"\x1b[200~{line[3]}\n{line[4]}\n\x1b[201~\r"
    for keys, expected in [
        (["start\r", together, pasted, "1-1\r"], ["start", "secret", *line, "check"]),
        ([f"{other}\r", f"{other}\r", "skip line\r", "abandon rain\r", "award\r"], ["award"]),
        (["reopen line\r", f"{other}\r", f"call {other}\r", f"{next_ball}\r"], ["reopen", other, next_ball]),
        (
            ["end\r", "end\r", "raffle\r", "raffle\r", "mix a\r", "raffle\r"],
            ["end", "raffle", "secret", "mix", "drawn"],
        ),
    ]:
        found = host(command, keys)
        if found != expected:
            sys.exit(f"{keys} gave {found}, and not {expected}")
    print("a terminal takes lines that come together, and holds slips up")


if __name__ == "__main__":
    main(sys.argv[1])
