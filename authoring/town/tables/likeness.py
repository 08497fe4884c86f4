"""Makes a doll agree with what its row says in passing, as under "bald", "red hair" or "boy".

These are looks that no hint tells of, so they never tell a table's twins apart.
"""

from collections.abc import Collection, Mapping

from authoring.town.rewriting import Rewrite
from authoring.town.tables.columns import Column
from authoring.town.tables.doll_words import is_about_hair, is_bald, looks_called, value_called
from authoring.town.tables.headings import topic_of
from authoring.town.tables.reading import Reading
from authoring.town.tables.spelling import plain, plain_heading, word_set
from authoring.town.tables.values import value_for_yes
from authoring.town.variety import shares_of
from games.packs.changes import Document
from games.town.content import TraitValue
from games.town.looks import FACIAL_HAIR, LOOKS, Look
from games.town.nothing import means_nothing
from media.town.dolls import UNKNOWN_HAIR

_BOY = word_set("male, man, boy, junge, männlich, mann, homme, garçon, masculin, hombre, chico")
_GIRL = word_set(
    "female, woman, girl, mädchen, weiblich, frau, femme, fille, féminin, mujer, chica"
)
_SHADES = {"dark": "black", "dunkel": "black", "moreno": "black", "light": "blond", "hell": "blond"}
_REDHEAD = word_set("blond, blonde, brunette, redhead, ginger")
_STYLES = {"boy": ("short", "spiky", "curls"), "girl": ("bob", "long", "bunches", "plaits", "bun")}
_COLOURS = (*shares_of("hair_colour"), "grey")
_SKINS = (
    word_set("white, pale, light, fair, hell, claire, clair, clara"),
    word_set("medium, tan, tanned, olive, mittel"),
    word_set("brown, braun, mate, morena"),
    word_set("dark, black, dunkel, foncée, noire, oscura"),
)


def draw_as_told(
    edit: Rewrite, reading: Reading, children: Mapping[int, Document], new: Collection[str]
) -> None:
    stated = {trait["look"] for trait in edit.data["traits"]}
    told = {row: _told(reading, row) for row in children}
    # Where "red hair" is a column, a child with a no there must not be drawn with it.
    denied = {
        look: {looks.get(look) for looks in told.values()} for look in ("hair_colour", "hair_style")
    }
    # Among "red" and "black", hair that is "green" or left blank gets a colour that says nothing.
    is_colour_told = any(
        column.role == "choice" and "hair_colour" in _cues(plain(cell), column.cells.heading)
        for column in reading.columns
        if looks_called(column.cells.heading)
        for cell in set(column.cells.filled)
        if not is_bald(cell)
    )
    for count, (row, child) in enumerate(children.items()):
        looks = told[row]
        if isinstance(skin := looks.pop("skin", None), int):
            child["skin"] = skin
        styles = _STYLES.get(str(looks.pop("sex", "")), tuple(shares_of("hair_style")))
        if looks.pop("facial hair", None) and not stated & set(FACIAL_HAIR):
            looks["beard"] = True
        if is_colour_told:
            looks.setdefault("hair_colour", UNKNOWN_HAIR)
        for look, suiting in (("hair_colour", _COLOURS), ("hair_style", styles)):
            drawn = child["looks"].get(look)
            is_odd = drawn in denied[look] or (child["id"] in new and drawn not in suiting)
            if look not in looks and is_odd:
                free = [value for value in suiting if value not in denied[look]] or suiting[:1]
                looks[look] = free[count % len(free)]
        child["looks"] |= {look: value for look, value in looks.items() if look not in stated}


def _told(reading: Reading, row: int) -> dict[str, TraitValue]:
    told: dict[str, TraitValue] = {}
    for column in reading.columns:
        value = column.values.by_row.get(row)
        heading = plain_heading(column.label)
        if column.role == "skin" and value:
            told["tone"] = int(value) - 1
        elif column.role == "choice" and value:
            told |= _cues(plain(str(value)), column.cells.heading or _unsaid_heading(column))
        elif column.role == "yes_no" and value:
            told |= _cues(heading, "")
        elif column.role == "yes_no" and heading in _BOY | _GIRL:
            told["sex"] = "girl" if heading in _BOY else "boy"
        elif column.role == "yes_no" and "skin" in (opposite := _cues(heading, "")):
            told.setdefault("skin", 3 if opposite["skin"] == 0 else 0)
    if told.pop("is bald", None):
        told["hair_style"] = "bald"
    if "tone" in told:
        told["skin"] = told.pop("tone")
    return told


def _unsaid_heading(column: Column) -> str:
    words = set(map(plain, column.cells.filled))
    return "hair" if words & _REDHEAD or any(map(is_bald, words)) else ""


def _cues(said: str, heading: str) -> dict[str, TraitValue]:
    words, topic = said.split(), topic_of(heading)
    cues: dict[str, TraitValue] = {}
    if said in _BOY or (topic == "sex" and said in ("m", "h", "b")):
        cues["sex"] = "boy"
    elif said in _GIRL or (topic == "sex" and said in ("f", "w", "g")):
        cues["sex"] = "girl"
    if topic == "skin" or "skin" in words:
        for tone, known in enumerate(_SKINS):
            if known & set(words):
                cues["skin"] = tone
    looks: list[Look] = looks_called(heading)
    if is_about_hair(f"{heading} {said}") and "facial" not in plain(f"{heading} {said}"):
        looks = ["hair_colour", "hair_style"]
    elif said in _REDHEAD:
        looks = ["hair_colour"]
    for look in looks:
        found = (value_called(look, part) for part in (said, *words))
        if value := next(filter(None, found), None):
            cues[look] = value
        elif look == "hair_colour" and (shade := next(filter(None, map(_SHADES.get, words)), "")):
            cues[look] = shade
    if "facial hair" in (said, plain_heading(heading)) and not means_nothing(said):
        named = [str(look) for word in words for look in looks_called(word) if look in FACIAL_HAIR]
        cues |= dict.fromkeys(named or ["facial hair"], True)
    for look in looks_called(said)[:1]:
        if LOOKS[look][0] in (False, "none"):
            cues[look] = LOOKS[look][0] is False or value_for_yes(look)
    if is_bald(said):
        cues["is bald"] = True
    return cues
