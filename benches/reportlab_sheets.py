"""The peer for the bingo benchmark: the classic page and its seed list, made with reportlab.

It is written to be fast: the grids, cut lines and titles are one form, the fonts are embedded
once, and a page's numbers are one text object. It does less than gridpress, since it neither
looks for repeated tickets nor syncs its files.

Usage: reportlab_sheets.py SHEETS OUT.pdf
"""

import hashlib
import random
import sys
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

Ticket = list[list[tuple[int, int]]]
"""Three rows of (column, number)."""

FONTS = Path(__file__).resolve().parent.parent / "assets" / "fonts"
TITLE = "Winter Charity Bingo"
COLUMNS = [range(1, 10), *(range(10 * c, 10 * c + 10) for c in range(1, 8)), range(80, 91)]
LEFT, RIGHT, TOP = 10 * mm, 200 * mm, 265 * mm
CELL_WIDTH, CELL_HEIGHT, PITCH = 190 * mm / 9, 11.4 * mm, 43 * mm
DIGIT_SIZE, SERIAL_SIZE, LABEL_SIZE = 26.5, 12, 7.5


def deal(rng: random.Random) -> list[list[list[int]]]:
    """Six hands, each with its numbers by column."""
    while True:
        piles = [rng.sample(column, len(column)) for column in COLUMNS]
        hands = [[[pile.pop()] for pile in piles] for _ in range(6)]
        totals = [9] * 6
        lucky = rng.randrange(6)
        hands[lucky][8].append(piles[8].pop())
        totals[lucky] += 1
        for cap in (2, 2, 2, 3):
            for column, pile in enumerate(piles):
                takers = [t for t in range(6) if totals[t] < 15 and len(hands[t][column]) < cap]
                if pile and takers:
                    taker = rng.choice(takers)
                    hands[taker][column].append(pile.pop())
                    totals[taker] += 1
        if not any(piles):
            return hands


def place(rng: random.Random, hand: list[list[int]]) -> Ticket:
    for numbers in hand:
        numbers.sort(reverse=True)
    rows = []
    for rows_left in (3, 2, 1):
        chosen = [c for c in range(9) if len(hand[c]) == rows_left]
        chosen += rng.sample([c for c in range(9) if 0 < len(hand[c]) < rows_left], 5 - len(chosen))
        rows.append([(column, hand[column].pop()) for column in sorted(chosen)])
    return rows


def draw_form(canvas: Canvas, fingerprint: str) -> None:
    canvas.beginForm("stationery")
    canvas.roundRect(LEFT, 272 * mm, RIGHT - LEFT, 15 * mm, 2 * mm)
    canvas.setFont("Bold", 18)
    canvas.drawString(LEFT + 3 * mm, 277 * mm, TITLE)
    canvas.setFont("Regular", LABEL_SIZE)
    canvas.drawRightString(RIGHT, 11 * mm, f"Fingerprint {fingerprint}")
    for ticket in range(6):
        top = TOP - ticket * PITCH
        canvas.drawCentredString(105 * mm, top + mm, TITLE)
        canvas.setLineWidth(0.5)
        canvas.grid([LEFT + c * CELL_WIDTH for c in range(10)], [top - r * CELL_HEIGHT for r in range(4)])
        if ticket:
            canvas.setDash([3, 2.5])
            canvas.line(LEFT, top + 7 * mm, RIGHT, top + 7 * mm)
            canvas.setDash([])
        canvas.setLineWidth(1.5)
        canvas.roundRect(LEFT, top - 3 * CELL_HEIGHT, RIGHT - LEFT, 3 * CELL_HEIGHT, 2 * mm)
    canvas.endForm()


def draw_sheet(canvas: Canvas, number: int, seed: str, tickets: list[Ticket]) -> None:
    canvas.doForm("stationery")
    text = canvas.beginText(RIGHT - 3 * mm - len(str(number)) * 0.572 * 18, 275 * mm)
    text.setFont("Bold", 18)
    text.textOut(str(number))
    text.setFont("Bold", SERIAL_SIZE)
    for ticket in range(6):
        text.setTextOrigin(LEFT, TOP - ticket * PITCH + mm)
        text.textLine(f"KTRW-{number:04}-{ticket + 1}")
    text.setFont("Regular", LABEL_SIZE)
    seed_left = RIGHT - pdfmetrics.stringWidth(f"Seed {seed}", "Regular", LABEL_SIZE)
    for ticket in range(6):
        text.setTextOrigin(seed_left, TOP - ticket * PITCH + mm)
        text.textLine(f"Seed {seed}")
    text.setFont("Bold", DIGIT_SIZE)
    for ticket, rows in enumerate(tickets):
        for row, cells in enumerate(rows):
            baseline = TOP - ticket * PITCH - (row + 0.5) * CELL_HEIGHT - 0.357 * DIGIT_SIZE
            for column, value in cells:
                half_width = (0.286 if value < 10 else 0.572) * DIGIT_SIZE
                text.setTextOrigin(LEFT + (column + 0.5) * CELL_WIDTH - half_width, baseline)
                # Unlike textOut, textLine does not measure the text.
                text.textLine(str(value))
    canvas.drawText(text)
    canvas.showPage()


def main(count: int, pdf: Path) -> None:
    sheets = []
    lines = ["serial,seed,book,game,top,middle,bottom,run\n"]
    for number in range(1, count + 1):
        digits = hashlib.sha256(f"bench {number}".encode()).hexdigest().upper()
        seed = "-".join(["B1", *(digits[at : at + 4] for at in range(0, 16, 4))])
        rng = random.Random(seed)
        tickets = [place(rng, hand) for hand in deal(rng)]
        sheets.append((number, seed, tickets))
        for ticket, rows in enumerate(tickets, 1):
            cells = ",".join(" ".join(str(value) for _, value in row) for row in rows)
            lines.append(f"KTRW-{number:04}-{ticket},{seed},,1,{cells},KTRW-0001-{count:04}\n")
    seed_list = "".join(lines).encode()
    pdf.with_suffix(".seeds.csv").write_bytes(seed_list)

    rl_config.useA85 = 0
    for weight in ("Regular", "Bold"):
        pdfmetrics.registerFont(TTFont(weight, str(FONTS / f"NotoSans-{weight}.ttf")))
    canvas = Canvas(str(pdf), pagesize=A4, pageCompression=1)
    draw_form(canvas, hashlib.sha256(seed_list).hexdigest()[:32])
    for sheet in sheets:
        draw_sheet(canvas, *sheet)
    canvas.save()


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
