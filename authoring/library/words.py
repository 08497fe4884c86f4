"""Turns text into what a search compares: words with no case and no accents."""

import re
import unicodedata
from collections.abc import Iterator

#: Letters past these are not compared.
_LONGEST = 24

# Unicode doesn't take these apart, but a keyboard that lacks them has the plain letter.
_PLAIN = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "\u0131": "i",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
    }
    # Arabic's forms of one letter, and the stroke that only stretches a word.
    | dict(zip("\u0671\u0629\u0649\u06cc\u06a9", "\u0627\u0647\u064a\u064a\u0643", strict=True))
    | {"\u0640": "", "\u02bc": " ", "\u00ad": "", "\ufe0f": ""}
    # Katakana as hiragana.
    | {chr(code): chr(code - 0x60) for code in range(0x30A1, 0x30F7)}
)
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "'": "", "\u2019": "", "-": ""})
_ARABIC_ARTICLE = "\u0627\u0644"
# Thai, Lao, Myanmar, Khmer, kana, Han, Hangul and emoji: no space says where a word begins.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2600-\u27bf\u3005\u3040-\u30ff\u3400-\u9fff"
    "\uac00-\ud7af\U0001f300-\U0001faff\U00020000-\U000323af"
)
_RUNS = re.compile(f"([{_UNSPACED}]+)|([^ {_UNSPACED}]+)")


def sought_in(query: str) -> set[str]:
    """A text is found if `findable_in` it has all of these."""
    sought: set[str] = set()
    for unspaced, word in _RUNS.findall(_folded(query)):
        sought.update([word[:_LONGEST]] if word else list(_pairs(unspaced)) or [unspaced])
    return sought


def findable_in(text: str) -> set[str]:
    """The beginnings of its words. "Bär" is also found as "Baer", and "T-Rex" as "trex"."""
    spelt_out = unicodedata.normalize("NFC", text).lower().translate(_SPELT_OUT)
    found: set[str] = set()
    for unspaced, word in set(_RUNS.findall(f"{_folded(text)} {_folded(spelt_out)}")):
        found.update(unspaced, _pairs(unspaced))
        for form in {word, word.removeprefix(_ARABIC_ARTICLE)}:
            found.update(form[:end] for end in range(1, min(len(form), _LONGEST) + 1))
    return found


def _pairs(run: str) -> Iterator[str]:
    return (run[start : start + 2] for start in range(len(run) - 1))


def _folded(text: str) -> str:
    """Words with spaces between them."""
    if text.isascii():
        return re.sub("[^a-z0-9]", " ", text.lower())
    apart = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    bare = "".join(each for each in apart if not unicodedata.combining(each))
    return "".join(map(_kept, unicodedata.normalize("NFC", bare.translate(_PLAIN))))


def _kept(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    return character if category[0] in "LMN" or category == "So" else " "
