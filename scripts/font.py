"""Cuts each script's face down to the weights and letters in use, and adds the letters that it lacks.

Run from the project's root, with fonttools and brotli installed: python scripts/font.py
"""

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph, GlyphComponent
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from fontTools.varLib.instancer import instantiateVariableFont

PACKAGES = "node_modules/@fontsource-variable"
# src/ui/font/faces.ts and faces.css list the same letters.
LATIN = [*range(0x20, 0x7F), *range(0xC0, 0x100), *map(ord, "\u00a0\u202f¡¿ªº«»·œŒŸ–—‘’‚“”„…−")]
CYRILLIC = [*range(0x400, 0x460), *map(ord, "ґҐʼ№")]
ARABIC = [*range(0x621, 0x63B), *range(0x640, 0x656), *range(0x660, 0x66D), *map(ord, "،؛؟\u0670ٱ")]
CARONS = {"č": "c", "š": "s", "ž": "z", "Č": "C", "Š": "S", "Ž": "Z"}
ACUTES = {"ć": "c", "Ć": "C"}


def part(name: str, x: float = 0, y: float = 0, scale: tuple[float, float] = (1, 1)) -> GlyphComponent:
    component = GlyphComponent()
    component.glyphName, component.x, component.y, component.flags = name, round(x), round(y), 0
    component.transform = [[scale[0], 0], [0, scale[1]]]
    return component


def alias(font: TTFont, letter: str, name: str) -> None:
    for table in font["cmap"].tables:
        table.cmap[ord(letter)] = name


def add(font: TTFont, letter: str, base: str, mark: GlyphComponent) -> None:
    name = f"uni{ord(letter):04X}"
    glyph = Glyph()
    glyph.numberOfContours, glyph.components = -1, [part(base), mark]
    glyph.components[0].flags = 0x200  # The letter is as wide as its base at every weight.
    font["glyf"][name] = glyph
    font["hmtx"][name] = font["hmtx"][base]
    font["gvar"].variations[name] = [
        TupleVariation(master.axes, [(0, 0), (0, 0), *(p or (0, 0) for p in master.coordinates[-4:])])
        for master in font["gvar"].variations[base]
    ]
    alias(font, letter, name)


def add_latin(font: TTFont) -> None:
    glyphs = font["glyf"]

    def above(base: str, mark: str) -> tuple[float, float]:
        letter, accent = glyphs[base], glyphs[mark]
        return (letter.xMin + letter.xMax - accent.xMin - accent.xMax) / 2 + 10, letter.yMax + 45

    for letter, base in CARONS.items():
        x, y = above(base, "uni0302")
        add(font, letter, base, part("uni0302", x, y + glyphs["uni0302"].yMax, (1, -1)))
    for letter, base in ACUTES.items():
        x, y = above(base, "acutecomb")
        add(font, letter, base, part("acutecomb", x + 30, y - glyphs["acutecomb"].yMin))
    stem, bar = glyphs["d"], glyphs["hyphen"]
    add(font, "đ", "d", part("hyphen", stem.xMax + 60 - bar.xMax, 560 - bar.yMin * 0.7, (1, 0.7)))
    alias(font, "Đ", "Eth")
    x, y = above("Y", "uni0308")
    add(font, "Ÿ", "Y", part("uni0308", x - 10, y - glyphs["uni0308"].yMin))
    alias(font, "\u202f", "space")


def load(package: str, script: str, weights: tuple[int, int]) -> TTFont:
    source = TTFont(f"{PACKAGES}/{package}/files/{package}-{script}-wght-normal.woff2", recalcTimestamp=False)
    font = instantiateVariableFont(source, {"wght": weights})
    del font["HVAR"]
    font.ensureDecompiled()
    return font


def add_apostrophe(font: TTFont, latin: TTFont) -> None:
    """Ukrainian has it inside words, and the package keeps it with the Latin letters."""
    name = "quoteright"
    glyph = latin["glyf"][name]
    font["glyf"][name], font["hmtx"][name] = glyph, latin["hmtx"][name]
    font["gvar"].variations[name] = latin["gvar"].variations[name]
    alias(font, "ʼ", name)


def save(font: TTFont, script: str, letters: list[int], features: list[str]) -> None:
    font.setGlyphOrder(font["glyf"].glyphOrder)
    cutter = subset.Subsetter(subset.Options(layout_features=features, hinting=False))
    cutter.populate(unicodes=letters)
    cutter.subset(font)
    font.save(f"src/ui/font/{script}.woff2")


fredoka = load("fredoka", "latin", (500, 700))
add_latin(fredoka)
save(fredoka, "Latn", [*LATIN, *map(ord, [*CARONS, *ACUTES, "đ", "Đ"])], ["kern"])

# Nunito is lighter than Fredoka, so its heavier weights go by Fredoka's numbers.
nunito = load("nunito", "cyrillic", (650, 900))
add_apostrophe(nunito, load("nunito", "latin", (650, 900)))
axis = nunito["fvar"].axes[0]
axis.minValue, axis.defaultValue, axis.maxValue = 500, 500, 700
nunito["fvar"].instances = []
save(nunito, "Cyrl", CYRILLIC, ["kern"])

joining = ["ccmp", "init", "medi", "fina", "rlig", "calt", "curs", "kern", "mark", "mkmk"]
save(load("baloo-bhaijaan-2", "arabic", (500, 700)), "Arab", ARABIC, joining)
