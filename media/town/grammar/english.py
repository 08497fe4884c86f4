"""Reads the English name of a trait: "Glasses", "has a dog", "Can swim", "Is she tall"."""

import re

from media.town.grammar.vocabulary import ADJECTIVES, KINDS, ODD_PLURALS, STUFF, THINGS, VERBS

_QUESTION = re.compile(
    r"^(does|do|is|are|has|have|can) (he/she|s/he|he|she|it|they|you|(?:your|the) \w+) "
)
_HELPERS = {"is": "is", "are": "is", "has": "has", "have": "has", "with": "has", "can": "can"}


def predicates(name: str) -> tuple[str, str] | None:
    words = _QUESTION.sub(r"\1 ", _first_lowered(name))
    first, _, rest = re.sub(r"^(does|do) ", "", words).partition(" ")
    if first in ("not", "no") or re.match(r"(not|no)\b", rest):
        return None
    if rest and first in _HELPERS:
        return _with_helper(_HELPERS[first], rest.removeprefix("got "))
    whole = lowered(words)
    if re.match(r"(multiple|factor|power) of \d", whole):
        return _with_helper("is", f"a {whole}")
    if re.match(r"(divisible by|(greater|bigger|smaller|less|more) than|over|under) \d+$", whole):
        return _with_helper("is", whole)
    if plain := _verb(first, is_sure=bool(rest)):
        rest = _with_article(rest) if plain in ("wear", "own", "hold", "carry") else rest
        return f"{_third_person(plain)} {rest}".strip(), f"does not {plain} {rest}".strip()
    last = whole.split()[-1]
    if last in THINGS | STUFF or is_plural(whole):
        return _with_helper("is" if first.endswith("ing") and rest else "has", whole)
    if last in ADJECTIVES | KINDS or re.fullmatch(r"[a-z]+-[a-z]+ed|[a-z]{4,}ing", whole):
        return _with_helper("is", whole)
    return None


def lowered(name: str) -> str:
    """Headings have capitals that a sentence doesn't. "TV" keeps its own."""
    if name.isupper() and len(name) > 3:
        return name.lower()
    return " ".join(w.lower() if w.istitle() or w[1:].islower() else w for w in name.split())


def as_value(name: str) -> str:
    """A word that we don't know may be a name, so it keeps its capital."""
    last = name.lower().rpartition(" ")[2]
    if last in THINGS | KINDS:
        return _with_article(lowered(name))
    return lowered(name) if last in ADJECTIVES else name


def as_question(sentence: str) -> str:
    """Of one of the product's own hints. The verb, or "does", comes first."""
    said = sentence.removesuffix(".").replace("Your owner cannot ", "Your owner can not ")
    if found := re.fullmatch(r"(.+)\? (Yes|No), that (?:fits|does not fit) your owner", said):
        return f"{found[1]}: does that {'fit' if found[2] == 'Yes' else 'not fit'} your owner?"
    if found := re.fullmatch(r"(Your owner's digits|The digits of .+) (add up to .+)", said):
        return f"Do {found[1][0].lower()}{found[1][1:]} {found[2]}?"
    if found := re.fullmatch(r"(A|No) fish swims (.+)", said):
        return f"Is there {found[1].lower()} fish {found[2]}?"
    subject = r"Your owner|There|Your owner's .+?|The \w+ digit of .+?"
    if found := re.fullmatch(rf"({subject}) (is|are|(?<=owner )can|(?<=owner )does) (.+)", said):
        return f"{found[2].capitalize()} {found[1][0].lower()}{found[1][1:]} {found[3]}?"
    if found := re.fullmatch(r"Your owner (\w+)(.*)", said):
        plain = "have" if found[1] == "has" else _verb(found[1], is_sure=True)
        return f"Does your owner {plain}{found[2]}?" if plain else ""
    return ""


def is_plural(name: str) -> bool:
    head = re.split(r" (?:of|in|at|on|per) | \(", name)[0].rpartition(" ")[2]
    return head in ODD_PLURALS or bool(
        re.fullmatch(r"[a-z-]{2,}s", head) and not re.search("(ss|us|is|ics|species|series)$", head)
    )


def _with_helper(helper: str, rest: str) -> tuple[str, str]:
    if helper == "can":
        return f"can {rest}", f"cannot {rest}"
    if helper == "is":
        return f"is {_with_article(rest)}", f"is not {_with_article(rest)}"
    thing = _with_article(rest)
    bare = re.sub(r"^an? ", "", thing)
    if re.match(r"(the|some|more|fewer|less|at|one|two|three|four|\d+)\b", bare):
        return f"has {thing}", f"does not have {thing}"
    return f"has {thing}", f"has no {bare}"


def _verb(word: str, *, is_sure: bool) -> str:
    """Its plain form. Alone, "watch" and "smile" are things, but "swims" is what one does."""
    for plain in VERBS:
        if word == _third_person(plain) or (word == plain and (is_sure or word not in THINGS)):
            return plain
    return ""


def _third_person(verb: str) -> str:
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if verb.endswith(("ch", "sh", "o")) else f"{verb}s"


def _with_article(words: str) -> str:
    first, _, rest = words.partition(" ")
    if rest and first in ("wearing", "holding", "carrying"):
        return f"{first} {_with_article(rest)}"
    needs_one = words.rpartition(" ")[2] in THINGS | KINDS and len(words.split()) <= 2
    if not needs_one or re.match(r"(an?|the|one|my|by|in|on|at|\d+|\w+ing) ", words):
        return words
    return f"an {words}" if words[0] in "aeiou" else f"a {words}"


def _first_lowered(name: str) -> str:
    """In "Speaks French" only the first capital is the heading's."""
    name = re.sub(r"^(is|has|can|wears|likes)(?=[A-Z][a-z])", r"\1 ", name)
    if name.isupper():
        return lowered(name)
    first, *others = name.split()
    known = THINGS | KINDS | ADJECTIVES | STUFF | VERBS | {"a", "an", "the"}
    rest = (w.lower() if w.lower() in known or is_plural(w.lower()) else w for w in others)
    return " ".join([lowered(first), *rest])
