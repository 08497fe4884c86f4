"""Reads the German name of a trait: "Brille", "hat einen Hund", "Kann schwimmen"."""

import re

from media.town.grammar.vocabulary import word_set

NONE = frozenset({"kein", "keine", "keiner", "keins", "nichts", "ohne", "nein"})

#: "nicht" follows these at once: "kann nicht schwimmen", "wohnt nicht in Bonn".
_LINKING = word_set("darf fliegt geht ist kann kommt lebt muss schwimmt singt tanzt wohnt")
_WITH_OBJECT = word_set("besitzt frisst hat hält isst legt mag spielt trinkt trägt")

#: For each ending of "ein" and "kein" in the accusative. A plural has no "ein".
_NOUNS = {
    "en": """Ball Bart Bruder Gürtel Hamster Helm Hund Hut Pferdeschwanz Pullover Rock Rucksack
        Schal Schnabel Schnurrbart Schwanz Zopf""",
    "e": """Brille Jacke Kappe Katze Kette Krawatte Krone Mütze Schleife Schwester Sonnenbrille
        Tasche Uhr Zahnlücke Zahnspange""",
    "": "Buch Fahrrad Fell Haustier Kaninchen Kleid Pferd Stirnband",
}
_ENDINGS = {noun: ending for ending, nouns in _NOUNS.items() for noun in nouns.split()}
_PLURALS = word_set("""
    Beine Eier Federn Flossen Flügel Geschwister Haare Handschuhe Haustiere Hörner Locken
    Ohrringe Punkte Sommersprossen Stiefel Streifen Zöpfe Äpfel
""")
_ADJECTIVES = word_set("""
    alt blond fröhlich gerade groß jung klein männlich rund traurig ungerade weiblich
""")


def predicates(name: str) -> tuple[str, str] | None:
    first, _, rest = name.partition(" ")
    verb = first.lower()
    rest = re.sub(r"^(er/sie|er|sie|es) ", "", rest)
    if re.search(r"\b(nicht|kein\w*)\b", name, re.IGNORECASE):
        return None
    if verb in _LINKING | _WITH_OBJECT and re.match(r"ein(e|en)? ", rest):
        return f"{verb} {rest}", f"{verb} k{rest}"
    if verb in _LINKING or (verb in _WITH_OBJECT and re.match(r"gerne? ", rest)):
        return f"{verb} {rest}".strip(), f"{verb} nicht {rest}".strip()
    if verb in _ADJECTIVES and not rest:
        return f"ist {verb}", f"ist nicht {verb}"
    return _with_object(verb, rest) if verb in _WITH_OBJECT else _with_object("hat", name)


def _with_object(verb: str, thing: str) -> tuple[str, str] | None:
    if (ending := _ENDINGS.get(thing.capitalize())) is not None:
        noun = thing.capitalize()
        return f"{verb} ein{ending} {noun}", f"{verb} kein{ending} {noun}"
    plural = re.fullmatch(r"(\w+e )?(\w+)", thing)
    if not plural or plural[2].capitalize() not in _PLURALS:
        return None
    words = f"{(plural[1] or '').lower()}{plural[2].capitalize()}"
    # After "keine" an adjective ends in -en: "keine langen Haare".
    return f"{verb} {words}", f"{verb} keine {words.replace('e ', 'en ')}"
