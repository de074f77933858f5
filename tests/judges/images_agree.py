"""Checks that a run's SVG and PNG show what its PDF does, as MuPDF and librsvg draw them.

Usage: images_agree.py GRIDPRESS RUN.toml...
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

DPI = "400"
# Renderers place an edge up to a pixel apart, so pictures are compared once blurred by a little more.
BLUR = 2.5
# Of 255. One wrong digit in the smallest type must come to more.
TOLERANCE = 96


def run(*words: str | Path) -> None:
    subprocess.run([str(word) for word in words], check=True, capture_output=True)


def difference(first: Path, second: Path) -> int:
    """The most that any colour differs at any place."""
    one, other = (
        Image.open(path).convert("RGB").filter(ImageFilter.GaussianBlur(BLUR)) for path in (first, second)
    )
    if abs(one.width - other.width) > 1 or abs(one.height - other.height) > 1:
        return 255
    return max(ImageChops.difference(one, other).tobytes())


def compare(program: str, record: str, page: int, folder: Path) -> tuple[int, int]:
    """How far the PNG and the SVG of a page are from its PDF."""
    reprint = [program, "reprint", record, "--force", "--pages", str(page)]
    for old in folder.iterdir():
        old.unlink()
    run(*reprint, "-o", folder / "page.pdf")
    run(*reprint, "-o", folder / "page.svg")
    run(*reprint, "--dpi", DPI, "-o", folder / "page.png")
    png, svg = (min(folder.glob(f"page*.{extension}")) for extension in ("png", "svg"))
    run("mutool", "draw", "-r", DPI, "-o", folder / "pdf.png", folder / "page.pdf", "1")
    run("rsvg-convert", "--dpi-x", DPI, "--dpi-y", DPI, "-o", folder / "svg.png", svg)
    return difference(folder / "pdf.png", png), difference(folder / "pdf.png", folder / "svg.png")


def page_count(record: str) -> int:
    pdf = record.removesuffix(".run.toml") + ".pdf"
    return int(subprocess.run(["qpdf", "--show-npages", pdf], check=True, capture_output=True).stdout)


def main(program: str, records: list[str]) -> None:
    worst = 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for record in records:
            for page in sorted({1, page_count(record)}):
                found = compare(program, record, page, folder)
                worst = max(worst, *found)
                if worst > TOLERANCE:
                    sys.exit(f"{record}, page {page}: the PNG and SVG differ from the PDF by {found}")
        for digit in "38":
            footer = ["--footer", f"Charity {digit}", "--force", "--seed", "same", "--dpi", DPI]
            run(program, "bingo", *footer, "-o", folder / f"{digit}.png")
        wrong_digit = difference(folder / "3.png", folder / "8.png")
    if wrong_digit <= TOLERANCE:
        sys.exit(f"a wrong digit differs by only {wrong_digit}, so this check could not see one")
    print(f"SVG and PNG differ from the PDF by {worst} of 255 at most, and one wrong digit by {wrong_digit}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
