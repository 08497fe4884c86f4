"""Makes a doll agree with what its row says in passing, as under "bald", "red hair" or "boy".

These are looks that no hint tells of, so they never tell a table's twins apart.
"""

from collections.abc import Collection, Mapping

from authoring.town.rewriting import Rewrite
from authoring.town.tables.columns import Column
from authoring.town.tables.doll_words import is_about_hair, looks_called, value_called
from authoring.town.tables.headings import topic_of
from authoring.town.tables.reading import Reading
from authoring.town.tables.spelling import plain, plain_heading, word_set
from authoring.town.tables.values import value_for_yes
from games.packs.changes import Document
from games.town.content import TraitValue
from games.town.looks import LOOKS, Look

_BOY = word_set("male, man, boy, junge, männlich, mann, homme, garçon, masculin, hombre, chico")
_GIRL = word_set(
    "female, woman, girl, mädchen, weiblich, frau, femme, fille, féminin, mujer, chica"
)
_BALD = word_set("bald, glatze, kahl, chauve, calvo")
_REDHEAD = word_set("blond, blonde, brunette, redhead, ginger")
_STYLES = {"boy": ("short", "spiky", "curls"), "girl": ("bob", "long", "bunches", "plaits", "bun")}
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
    for count, (row, child) in enumerate(children.items()):
        looks = told[row]
        if isinstance(skin := looks.pop("skin", None), int):
            child["skin"] = skin
        styles = _STYLES.get(str(looks.pop("sex", "")), LOOKS["hair_style"])
        for look, suiting in (("hair_colour", LOOKS["hair_colour"]), ("hair_style", styles)):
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
    if "tone" in told:
        told["skin"] = told.pop("tone")
    return told


def _unsaid_heading(column: Column) -> str:
    return "hair" if (_REDHEAD | _BALD) & set(map(plain, column.cells.filled)) else ""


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
    for look in looks_called(said)[:1]:
        if LOOKS[look][0] in (False, "none"):
            cues[look] = look == "glasses" or value_for_yes(look)
    if said in _BALD:
        cues["hair_style"] = "short"
    return cues
