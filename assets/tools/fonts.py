"""Makes the fonts of signs and of titles, from a folder of the npm packages @expo-google-fonts/*.

Each keeps only what pages need, since the browser page holds them all. The licences of some reserve their
names for the whole fonts, so all are renamed. assets/tools/make runs this.
"""

import sys
import tempfile
from pathlib import Path

from fontTools import merge, subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

LATIN = "20-7e,a0-17f,218-21b,1e9e,2013,2014,2018-201e,2022,2026,202f,2039,203a,20ac,20b9,2122"
TITLES = {
    "Poster": "lilita-one/400Regular/LilitaOne_400Regular.ttf",
    "Rounded": "fredoka/600SemiBold/Fredoka_600SemiBold.ttf",
    "Script": "lobster/400Regular/Lobster_400Regular.ttf",
    "Serif": "playfair-display/700Bold/PlayfairDisplay_700Bold.ttf",
}
# A sign that is left out here, and that is an emoji too, prints in colour.
SIGNS = {
    # Arrows, operators, ceilings and floors, angle brackets and long arrows.
    "noto-sans-math/400Regular/NotoSansMath_400Regular.ttf": (
        "2190-21ff,2200-22ff,2308-230b,27c2,27e8,27e9,27f5-27fa,2a7d,2a7e"
    ),
    # Music, the sexes, and numbers in circles.
    "noto-sans-symbols/600SemiBold/NotoSansSymbols_600SemiBold.ttf": "2460-2473,2640,2642,2669-266f",
    # Clefs, rests and notes.
    "../@fontsource/noto-music/files/noto-music-music-400-normal.woff": (
        "1d11e,1d121,1d122,1d13b-1d13f,1d15d-1d161"
    ),
    # Shapes, stars, boxes to tick, chess, suits, dice, ticks and heavy arrows.
    "noto-sans-symbols-2/400Regular/NotoSansSymbols2_400Regular.ttf": (
        "25a0-25fc,2605,2606,2610-2612,2654-2667,2680-2685,2713-2718,2726,2727,273f,2740,2794,279c,27a4"
    ),
}


def cut(source: Path, codes: str, features: list[str]) -> TTFont:
    font = TTFont(source)
    font.flavor = None
    options = subset.Options(hinting=False, layout_features=features, name_IDs=[0, 1, 2, 4, 6, 13, 14])
    options.drop_tables += ["MATH", "STAT", "vhea", "vmtx"] + ([] if features else ["GSUB", "GPOS", "GDEF"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(codes))
    subsetter.subset(font)
    return font


def save(font: TTFont, name: str, folder: Path) -> None:
    for record in font["name"].names:
        if record.nameID in (1, 4, 6):
            record.string = name
    font.recalcTimestamp = False
    font["head"].created = font["head"].modified = 0
    font.save(folder / f"{name}.ttf")


def unhint(path: Path) -> None:
    """Hints and glyph names do nothing in print, and are over a third of a file."""
    font = TTFont(path, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=["*"], name_IDs=["*"]))
    subsetter.populate(unicodes=font.getBestCmap())
    subsetter.subset(font)
    font.save(path)


def main(packages: Path, folder: Path) -> None:
    for path in folder.glob("NotoSans*.ttf"):
        unhint(path)
    for name, source in TITLES.items():
        save(cut(packages / source, LATIN, ["kern", "liga", "lnum"]), name, folder)
    with tempfile.TemporaryDirectory() as work:
        parts = [f"{work}/{index}.ttf" for index in range(len(SIGNS))]
        for part, (source, codes) in zip(parts, SIGNS.items(), strict=True):
            cut(packages / source, codes, []).save(part)
        save(merge.Merger().merge(parts), "Signs", folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
