"""Finds the encoding of a text file: by its mark, as UTF-8, or by which reading makes sense."""

import codecs
import re
import unicodedata
from contextlib import suppress

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_RARE_IN_RUSSIAN = "[^оеаинтсрвлкмдпуяыьгзбчйіОЕАИНТСРВЛКМДПГБІ]"
#: The likeliest first, each with what is rare in the languages that are saved in it.
#: charset-normalizer needs more text than a class list has, so it is asked only after these.
_CODE_PAGES = {
    "cp1252": r"[þðýÞÐÝ]|ì\w|øí|[^\Waeiou]š[^\Waeiou]|[^\WOdDlL]’[^\Ws]",
    "mac_roman": r"[ıÿŸ]",
    "cp1250": r"[ţđŕĺ]",
    "cp1254": r"[áíóú]",
    "cp850": r"[þðýÞÐÝı]",
    "cp1257": r"[ćłńśźż]",
    "cp1251": _RARE_IN_RUSSIAN,
    "cp1253": r"ς\w|σ\b|[ϊϋΰΐψξζβ]|\b[^\Wάέήίόύώ]{5,}\b|[άέήίόύώ]\w*[άέήίόύώ]",
    "koi8_r": _RARE_IN_RUSSIAN,
    "cp866": _RARE_IN_RUSSIAN,
    "mac_cyrillic": _RARE_IN_RUSSIAN,
    "iso8859_7": r"ς\w|σ\b|[ϊϋΰΐψξζβ]|\b[^\Wάέήίόύώ]{5,}\b|[άέήίόύώ]\w*[άέήίόύώ]",
    "cp1255": r"[ךםןףץ]\w|[כמנפצ]\b|[טזסגצ]",
    "cp1256": r"[ةى]\w|[ظغضثذؤئءآ]",
}
_EAST_ASIAN = ["cp932", "gb18030", "cp949", "big5"]
#: Never guessed, but offered.
_RARER = ["iso8859_2", "cp852", "mac_latin2", "cp874"]
_PUNCTUATION = "’“”„«»–—…€£°§\xa0"
_SAMPLE = 20_000
_WORDS_SHOWN = 6


def decode(data: bytes) -> tuple[str, bool]:
    """The text, and whether its encoding is only a guess."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace"), False
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace"), False
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig"), False
    return _mixed(data) if _is_mixed(data) else data.decode(_code_page(data), "replace"), True


def spellings(data: bytes) -> dict[str, str]:
    """A few of its words as each encoding reads them. First comes the guess, under ""."""
    telling, seen = [], set(range(128))
    for word in re.findall(rb'[^\s,;"]{1,200}', data[: 10 * _SAMPLE].removeprefix(codecs.BOM_UTF8)):
        if not seen.issuperset(word):
            telling.append(word)
            seen.update(word)
    sample = b", ".join(telling[:_WORDS_SHOWN])
    pages = (*_CODE_PAGES, *_RARER, *_EAST_ASIAN)
    read = {page: sample.decode(page, "replace") for page in pages}
    guess = _mixed(sample) if _is_mixed(data) else sample.decode(_code_page(data), "replace")
    found = {guess: ""}
    for page in sorted(pages, key=lambda page: _nonsense(read[page], _CODE_PAGES.get(page, "\0"))):
        if not re.search("[\x80-\x9f\ue000-\uf8ff\ufffd]", read[page]):
            found.setdefault(read[page], page)
    return {page: words for words, page in found.items()}


def _is_mixed(data: bytes) -> bool:
    """UTF-8, to which a row was added in another program."""
    text = data.decode("utf-8-sig", "surrogateescape")[:_SAMPLE]
    return len(re.findall(r"[\xa0-\u017f]", text)) >= len(re.findall(r"[\udc80-\udcff]", text)) > 0


def _mixed(data: bytes) -> str:
    text = data.decode("utf-8-sig", "surrogateescape")
    return re.sub(r"[\udc80-\udcff]", lambda bad: _western(ord(bad[0]) - 0xDC00), text)


def _western(byte: int) -> str:
    return bytes([byte]).decode("cp1252", "replace")


def _wide_encoding(data: bytes) -> str:
    """With no mark, UTF-16 and UTF-32 show by the zeros beside separators and line ends."""
    if b"\0" not in data[:_SAMPLE]:
        return ""

    def separators(encoding: str) -> int:
        text = data[:_SAMPLE].decode(encoding, "replace")
        is_text = len(re.findall("[\0\ufffd]", text)) <= 1
        return len(re.findall(r"[\r\n\t,;]", text)) if is_text else 0

    best = max(("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"), key=separators)
    narrow = len(re.findall(rb"[\r\n\t,;]", data[:_SAMPLE]))
    return best if separators(best) > narrow / 2 else ""


def _code_page(data: bytes) -> str:
    cells = re.findall(rb"[^\r\n\t,;]+", data[: 10 * _SAMPLE])
    sample = b"\n".join(cell[:200] for cell in dict.fromkeys(cells) if not cell.isascii())[:_SAMPLE]
    nonsense = {
        page: _nonsense(sample.decode(page, "replace"), rare) for page, rare in _CODE_PAGES.items()
    }
    best = min(nonsense, key=lambda page: nonsense[page])
    if nonsense[best] > 0.25 * sum(byte > 127 for byte in sample):
        from charset_normalizer import from_bytes

        if match := from_bytes(sample, cp_isolation=_EAST_ASIAN).best():
            return match.encoding
    return best


def _nonsense(text: str, rare: str) -> float:
    score = 0.4 * len(re.findall(rare, " ".join(re.findall(r"\S*[^\0-\x7f]\S*", text))))
    score += 2 * sum(not (c.isascii() or c.isalpha() or c in _PUNCTUATION) for c in text)
    score += 2 * len(re.findall(r"[^\W\d][“”„«»–—…€£°§]+[^\W\d]|[€£§][^\W\d]|[ªºµƒˆˇ]", text))
    score += 0.5 * len(re.findall(r"[^\W\d][„«€£°§…–—]", text))
    for word in re.findall(r"[^\W\d_]+", text):
        if word.isascii():
            continue
        scripts = {unicodedata.name(letter, "?").split()[0] for letter in word}
        foreign = sum(not letter.isascii() for letter in word)
        score += 2 * (len(scripts) > 1)
        score += 1.5 * (word[1:] != word[1:].lower() and not word.isupper())
        if "LATIN" in scripts and foreign > 2 and foreign > 0.7 * len(word):
            score += foreign
    return score
