"""Reads the German name of a trait: "Brille", "hat einen Hund", "Kann schwimmen"."""

import re

from django.utils.text import capfirst

from media.town.grammar.german_nouns import KINDS, PLURALS, STUFF, THINGS, TOPICS, head
from media.town.grammar.vocabulary import word_set

#: "nicht" follows these at once: "kann nicht schwimmen", "wohnt nicht in Bonn".
_LINKING = word_set("""
    darf fährt fliegt geht ist kann kommt lacht lächelt lebt lernt liest malt muss reitet schwimmt
    singt spielt spricht tanzt turnt wohnt
""")
_HAVING = word_set("besitzt hat hält trägt")
_WITH_OBJECT = _HAVING | word_set("frisst isst legt liebt mag trinkt")
_ADJECTIVES = word_set("""
    alt blond essbar fröhlich gefährlich gerade giftig groß jung klein männlich nachtaktiv rund
    schnell sportlich traurig ungerade weiblich
""")

#: The endings of "ein" and "kein".
_NOMINATIVE = {"der": "", "die": "e", "das": ""}
_ACCUSATIVE = _NOMINATIVE | {"der": "en"}


def predicates(name: str) -> tuple[str, str] | None:
    first, _, rest = name.partition(" ")
    verb = first.lower()
    rest = re.sub(r"^(er/sie|er|sie|es|das Kind) ", "", rest)
    if re.search(r"\b(nicht|kein\w*)\b", name, re.IGNORECASE):
        return None
    if verb in _LINKING | _WITH_OBJECT and re.match(r"ein(e|en)? ", rest):
        return f"{verb} {rest}", f"{verb} k{rest}"
    if verb in _LINKING or (verb in _WITH_OBJECT and re.match(r"(gerne?|viele|\d+) ", rest)):
        return f"{verb} {rest}".strip(), f"{verb} nicht {rest}".strip()
    if verb in _ADJECTIVES and not rest:
        return f"ist {verb}", f"ist nicht {verb}"
    if article := KINDS.get(name.capitalize()):
        one = f"ein{_NOMINATIVE[article]} {name.capitalize()}"
        return f"ist {one}", f"ist k{one}"
    if verb in _WITH_OBJECT and (article := STUFF.get(rest.capitalize())):
        stuff = rest.capitalize()
        return f"{verb} {stuff}", f"{verb} kein{_ACCUSATIVE[article]} {stuff}"
    if verb in ("mag", "liebt") and rest.isalpha() and not is_plural(rest):
        return f"{verb} {capfirst(rest)}", f"{verb} {capfirst(rest)} nicht"
    return _with_object(verb, rest) if verb in _WITH_OBJECT else _with_object("hat", name)


def as_heading(name: str, value: str) -> str:
    """A choice as a yes or no, where that says it best: "Wohnt in Bonn", "Mädchen". Else ""."""
    if name.partition(" ")[0].lower() in _LINKING | _WITH_OBJECT:
        return f"{name} {value}"
    is_enough = value.capitalize() in KINDS or (is_plural(name) and head(value) in THINGS)
    return value if is_enough else ""


def with_article(name: str) -> str:
    """As the subject of a sentence: "Die Lieblingsfarbe", "Die Anzahl der Beine". Else ""."""
    first, _, rest = name.partition(" ")
    article = (THINGS | TOPICS).get(head(first))
    is_one_thing = not rest or first.lower() == "anzahl" or re.match(r"(de[rs]|in) |\(", rest)
    return (
        f"{article.capitalize()} {_noun(first)} {rest}".strip() if article and is_one_thing else ""
    )


def as_value(name: str) -> str:
    """After "ist": "ein Hund"."""
    article = THINGS.get(head(name)) or KINDS.get(head(name))
    return f"ein{_NOMINATIVE[article]} {_noun(name)}" if article else name


def lacks_an_article(name: str, value: str) -> bool:
    """An animal whose gender we don't know can't follow "ist": "Axolotl"."""
    is_noun = value.isalpha() and value.istitle() and value.lower() not in _ADJECTIVES
    return head(name) in ("Haustier", "Tier") and is_noun and as_value(value) == value


def as_question(sentence: str) -> str:
    """Of one of the product's own hints. The verb comes first."""
    said = sentence.removesuffix(".")
    if found := re.fullmatch(r"Gesucht ist (.+)", said):
        return f"Ist {found[1]} gesucht?"
    if found := re.fullmatch(r"(.+)\? (?:Ja|Nein), das passt (.+)", said):
        return f"{found[1]}: Passt das {found[2]}?"
    subject = r"Das gesuchte Kind|Die gesuchte Zahl|D(?:er|ie|as) [^:]+? des gesuchten Kindes"
    if found := re.fullmatch(rf"({subject}) (\w+)(.*)", said):
        return f"{capfirst(found[2])} d{found[1][1:]}{found[3]}?"
    return f"{said}?" if " des gesuchten Kindes: " in said else ""


def negated(sentence: str) -> str:
    return sentence.replace(" nicht ein ", " kein ").replace(" nicht eine ", " keine ")


def is_plural(name: str) -> bool:
    return head(name) in PLURALS


def _with_object(verb: str, thing: str) -> tuple[str, str] | None:
    if verb in _HAVING and (article := THINGS.get(head(thing))):
        one = f"ein{_ACCUSATIVE[article]} {_noun(thing)}"
        return f"{verb} {one}", f"{verb} k{one}"
    plural = re.fullmatch(r"(?:(\w+e) )?(\w+)", thing)
    if not plural or not is_plural(plural[2]):
        return None
    kind, nouns = (plural[1] or "").lower(), _noun(plural[2])
    if not kind:
        return f"{verb} {nouns}", f"{verb} keine {nouns}"
    if kind in ("viele", "wenige", "einige", "alle", "die", "beide", "ohne"):
        return None
    # After "keine" an adjective ends in -en: "keine langen Haare".
    return f"{verb} {kind} {nouns}", f"{verb} keine {kind}n {nouns}"


def _noun(word: str) -> str:
    return word.capitalize() if word.isupper() else word[:1].upper() + word[1:]
