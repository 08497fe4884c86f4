"""Takes out of an SVG's styles what is no geometry, and rewrites what resvg would misread."""

import re
from xml.etree.ElementTree import Element

# Shadows and blurs are no part of a figure, and a dashed line encloses as much as a whole one.
_EFFECTS = ("filter", "stroke-dasharray", "mix-blend-mode", "background", "background-color")
_EFFECT = re.compile(rf"(?<![\w.#-])(?:{'|'.join(_EFFECTS)})\s*:[^;{{}}]*;?", re.IGNORECASE)
_IMPORT = re.compile(r"@import[^;]*;?", re.IGNORECASE)
_OUTSIDE = re.compile(r"url\(\s*+(?!['\"]?#)[^()]*\)", re.IGNORECASE)
_DEFINITION = re.compile(r"(?<![\w-])(--[\w-]+)\s*:([^;{}]{1,100})")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\)){0,100}))?\)")
_CURRENT_COLOUR = re.compile("currentcolor", re.IGNORECASE)


def plain_styles(root: Element) -> None:
    sheets = list(root.iter("style"))
    styles = [sheet.text or "" for sheet in sheets] + [e.get("style", "") for e in root.iter()]
    variables = dict(_DEFINITION.findall(";".join(styles)))

    def plain(css: str) -> str:
        css = _VARIABLE.sub(lambda use: variables.get(use[1]) or use[2] or "currentColor", css)
        css = _OUTSIDE.sub("gray", _EFFECT.sub("", _IMPORT.sub("", css)))
        return _CURRENT_COLOUR.sub("currentColor", css)

    for sheet in sheets:
        sheet.text = plain(sheet.text or "")
    for element in root.iter():
        for name, value in element.items():
            if name in _EFFECTS:
                del element.attrib[name]
            elif name not in ("d", "points", "id", "href"):
                element.set(name, plain(value))
        style = element.get("style", "")
        # Inkscape's hairline, which resvg would draw a whole unit wide.
        if "non-scaling-stroke" in style + element.get("vector-effect", ""):
            element.set("style", f"{style.rstrip('; ')};stroke-width:0.01%".lstrip(";"))
