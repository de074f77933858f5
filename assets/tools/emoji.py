"""Makes assets/art/emoji.bin from the folder of the npm package @iconify-json/fluent-emoji-flat.

Each picture becomes opaque layers of plain filled paths, so that no SVG parser ships and a PDF needs
no transparency. src/paper/art/emoji.rs reads the file, and describes it. assets/tools/make runs this.
"""

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path

import pathops  # type: ignore[import-untyped]
from picosvg import svg_pathops
from picosvg.svg import SVG

# A picture is 32 units of its source wide, and 768 of ours: 0.04 mm each in a picture of 30 mm.
SIDE = 768
SKIN_TONES = range(0x1F3FB, 0x1F400)
MOVE, LINE, CURVE = range(3)
NAMED = {"white": "#fff", "black": "#000", "red": "#f00", "gray": "#808080", "silver": "#c0c0c0"}

# What people often type and the set lacks is put together from its parts, each with a transform.
LEFT, RIGHT, ABOVE = "translate(-1 11) scale(.6)", "translate(14 11) scale(.6)", "translate(9.5 0) scale(.4)"
COMPOSED = {
    "👉": [("backhand-index-pointing-left", "translate(32 0) scale(-1 1)")],
    "👫": [("woman", LEFT), ("man", RIGHT)],
    "👬": [("man", LEFT), ("man", RIGHT)],
    "👭": [("woman", LEFT), ("woman", RIGHT)],
    "💑": [("person", LEFT), ("person", RIGHT), ("red-heart", ABOVE)],
    "💏": [("person", LEFT), ("person", RIGHT), ("kiss-mark", ABOVE)],
    "👪": [
        ("man", "translate(-1 0) scale(.6)"),
        ("woman", "translate(14 0) scale(.6)"),
        ("child", "translate(7 14) scale(.56)"),
    ],
}

Colour = tuple[int, ...]
Layer = tuple[Colour, pathops.Path]
Point = tuple[float, float]


def colour_of(text: str) -> Colour:
    digits = NAMED.get(text, text).removeprefix("#")
    return tuple(bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)))


def mixed(over: Colour, under: Colour, share: float) -> Colour:
    return tuple(round(a * share + b * (1 - share)) for a, b in zip(over, under, strict=True))


def without_effects(body: str) -> str:
    """A gradient takes its first colour, and a shadow is left out."""
    for name, colour in re.findall(r'Gradient id="(\w+)".*?stop-color="(#\w+)"', body):
        body = body.replace(f"url(#{name})", colour)
    body = re.sub(r'<filter .*?</filter>| filter="[^"]*"|<(\w+Gradient) .*?</\1>', "", body)
    return body.replace(" href=", " xlink:href=")


def layers_of(body: str) -> list[Layer]:
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    svg = SVG.fromstring(f'<svg {spaces} viewBox="0 0 32 32">{without_effects(body)}</svg>').topicosvg()  # type: ignore[no-untyped-call]
    layers: list[Layer] = []
    for visit in svg.depth_first():
        if not visit.is_shape():
            continue
        shape = visit.shape()
        colour, path = colour_of(shape.fill), svg_pathops.skia_path(shape.as_cmd_seq(), "nonzero")
        opacity = shape.opacity * float(visit.element.getparent().get("opacity", 1))
        if opacity == 1:
            layers.append((colour, path))
            continue
        # What shows through is worked out for the paper, and for each layer underneath.
        overlaps = [(under, pathops.op(path, own, pathops.PathOp.INTERSECTION)) for under, own in layers]
        for under, part in [((255, 255, 255), path), *overlaps]:
            if part.area > 0.01:
                layers.append((mixed(colour, under, opacity), part))
    return layers


def steps_of(path: pathops.Path) -> Iterable[tuple[int, list[Point]]]:
    pen = (0.0, 0.0)
    for verb, points in path:
        if verb == pathops.PathVerb.QUAD:
            (x, y), end = points
            points = [((own[0] + 2 * x) / 3, (own[1] + 2 * y) / 3) for own in (pen, end)] + [end]
        if points:
            yield MOVE if verb == pathops.PathVerb.MOVE else LINE if len(points) == 1 else CURVE, points
            pen = points[-1]


def number(value: int) -> bytes:
    """Seven bits to a byte, lowest first. All but the last have the top bit set."""
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)


def encoded(layers: list[Layer]) -> bytes:
    out, pen = bytearray(), [0, 0]
    for colour, path in layers:
        steps = list(steps_of(path))
        out += bytes(colour) + number(len(steps)) + bytes(verb for verb, _ in steps)
        for point in (point for _, points in steps for point in points):
            for axis, value in enumerate(point):
                change = min(max(round(value * SIDE / 32), 0), SIDE) - pen[axis]
                out += number(2 * abs(change) - (change < 0))
                pen[axis] += change
    return bytes(out)


def main(package: Path, target: Path) -> None:
    icons = json.loads((package / "icons.json").read_text())["icons"]
    bodies = {}
    for codes, name in sorted(
        json.loads((package / "chars.json").read_text()).items(), key=lambda own: own[1]
    ):
        text = "".join(chr(int(code, 16)) for code in codes.split("-")).replace("\ufe0f", "")
        if not any(ord(symbol) in SKIN_TONES for symbol in text):
            bodies[text] = icons[name]["body"]
    for text, parts in COMPOSED.items():
        bodies[text] = "".join(f'<g transform="{place}">{icons[name]["body"]}</g>' for name, place in parts)
    fields = (field for text, body in bodies.items() for field in (text.encode(), encoded(layers_of(body))))
    target.write_bytes(b"".join(number(len(field)) + field for field in fields))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
