"""Cuts Fredoka down to the weights and letters in use, and adds the Croatian letters it lacks.

Run from the project's root, with fonttools and brotli installed: python scripts/font.py
"""

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph, GlyphComponent
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from fontTools.varLib.instancer import instantiateVariableFont

SOURCE = "node_modules/@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2"
TARGET = "src/ui/font/fredoka.woff2"
KEPT = [*range(0x20, 0x7F), *range(0xC0, 0x100), *map(ord, "\u00a0¡¿·–—‘’‚“”„…−")]
CARONS = {"č": "c", "š": "s", "ž": "z", "Č": "C", "Š": "S", "Ž": "Z"}
ACUTES = {"ć": "c", "Ć": "C"}


def part(name: str, x: float = 0, y: float = 0, scale: tuple[float, float] = (1, 1)) -> GlyphComponent:
    component = GlyphComponent()
    component.glyphName, component.x, component.y, component.flags = name, round(x), round(y), 0
    component.transform = [[scale[0], 0], [0, scale[1]]]
    return component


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
    for table in font["cmap"].tables:
        table.cmap[ord(letter)] = name


def add_croatian(font: TTFont) -> None:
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
    for table in font["cmap"].tables:
        table.cmap[ord("Đ")] = "Eth"


font = instantiateVariableFont(TTFont(SOURCE, recalcTimestamp=False), {"wght": (500, 700)})
del font["HVAR"]
font.ensureDecompiled()
add_croatian(font)
font.setGlyphOrder(font["glyf"].glyphOrder)
cutter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False))
cutter.populate(unicodes=[*KEPT, *map(ord, [*CARONS, *ACUTES, "đ", "Đ"])])
cutter.subset(font)
font.save(TARGET)
