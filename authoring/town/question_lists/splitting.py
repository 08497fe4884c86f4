"""Cuts pasted text into its questions: rows of a table, single lines, or blocks of lines."""

import csv
import re
import unicodedata
from collections.abc import Iterator

from django.utils.translation import gettext

from authoring.town.question_answers import is_numeric
from authoring.town.question_lists import rows
from authoring.town.question_lists.arithmetic import has_a_gap, is_arithmetic
from authoring.town.question_lists.entries import LETTER, Entry
from games.town.written_sums import is_number, sum_asked

_NUMBERING = re.compile(
    r"(?:(?:q|question|frage|aufgabe) ?\d{0,3}[.):]\s*|\(?\d{1,3}(?:\)\s*|\.\s+)|[-•–]\s+)(?=\S)",
    re.IGNORECASE,
)
_KEY = re.compile(
    r"(?:(?:correct|right) answer|richtige antwort|answer|ans|correct|antwort|richtig|lösung)"
    r" ?[:=]\s*(.+)",
    re.IGNORECASE,
)
_OPTION = re.compile(rf"([*✓✔]? ?){LETTER.pattern}(.+)|()([-•–○◦*])\s+(.+)")
_NO_WORDS = re.compile(r"[\s,;|:\"-]*|sep=.|```\w*")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff\ufffe\uffff]")
#: How many lines a quoted cell may run over.
_TALLEST_CELL = 6


def entries_in(text: str) -> list[Entry]:
    lines = list(_lines(text))
    entries: list[Entry] = []
    roles: list[str] | None = None
    separator, heading, at = "", "", 0
    while at < len(lines):
        number, line = lines[at]
        at += 1
        if _NO_WORDS.fullmatch(line):
            continue
        own = separator if roles and separator in line else _separator(line)
        cells = _cells(line, own)
        if found := rows.roles_in(cells):
            roles, separator, heading = found if len(found) > 1 else None, own, line
        elif roles and own == separator:
            entry = rows.under_headings(number, line, cells, roles)
            entry.heading, entry.text = heading, _unnumbered(entry.text)
            entries.append(entry)
        elif block := _block(lines, at - 1, cells):
            entries.append(block)
            at += block.source.count("\n") - line.count("\n")
        elif not cells[0] and _lacks_its_question(line, own, lines[max(0, at - 2)][1]):
            entries.append(Entry(number, line, "", cells))
        else:
            entries += _in_one_line(number, line, cells)
    _settle_keys(entries)
    return entries


def _lacks_its_question(line: str, separator: str, above: str) -> bool:
    """Its first cell is empty, and that of the row above is not."""
    first, *others = above.split(separator)
    return (
        bool(first.strip() and others)
        and "?" not in line
        and not any(map(_is_sum, _cells(line, separator)))
    )


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """A spreadsheet puts quotes round a cell that has several lines, and they stay together."""
    text = unicodedata.normalize("NFC", text)
    lines = _INVISIBLE.sub("", text).replace("\r\r\n", "\n").replace("\xa0", " ").splitlines()
    at = 0
    while at < len(lines):
        count = 1
        if lines[at].count('"') % 2 and re.search(r'(^|[\t;,])"[^"]*$', lines[at]):
            later = enumerate(lines[at + 1 : at + _TALLEST_CELL], start=2)
            count = next((n for n, line in later if re.match(r'[^"]*"([\t;,]|$)', line)), 1)
        yield at + 1, "\n".join(lines[at : at + count])
        at += count


def _separator(line: str) -> str:
    """Commas are also in sentences and numbers, so they count only where they look like cells'."""
    bare = re.sub(r'"[^"]*"', '""', line)
    if "\t" in bare:
        return "\t"
    question, mark, rest = bare.partition("?")
    if mark and has_a_gap(bare) and ";" in rest:
        return ";"
    if mark and not re.match(r"\s*[;|,]", rest):
        return "," if bare.startswith('"",') else ""
    for each in "|;":
        if each in (rest if mark else question):
            return each
    is_sentence = not mark and bare.endswith((".", "!", ":"))
    return "," if "," in bare and not _has_decimal_commas(bare) and not is_sentence else ""


def _has_decimal_commas(line: str) -> bool:
    """As in "2 + 1,5" and "Half of 5 = 2,5", but not in "7+5,12" or "7+5=12,11,13"."""
    if re.search(r"(?<!\d),|,(?!\d)|,\d+,", line):
        return False
    before, _, after = line.partition(",")
    if is_number(after) and (sum_ := sum_asked(_unnumbered(before))):
        is_its_result = sum_.comes_out and sum_.result == int(after)
        return not is_its_result and (" " in before or len(after) == 1)
    return "=" in line or is_arithmetic(_unnumbered(line.strip()))


def _cells(line: str, separator: str) -> list[str]:
    if not separator:
        is_quoted = re.fullmatch(r'"[^"]*"', line.strip())
        cells = [line.strip()[1:-1] if is_quoted else line]
    else:
        cells = next(
            csv.reader([" ".join(line.splitlines())], delimiter=separator, skipinitialspace=True)
        )
    return [" ".join(cell.split()) for cell in cells]


def _unnumbered(text: str) -> str:
    if text.endswith("?**"):
        text = text.replace("**", "")
    found = _NUMBERING.match(text)
    if not found and (letter := LETTER.match(text)) and _is_sum(text[letter.end() :]):
        found = letter
    return text[found.end() :] if found else text


def _is_sum(text: str) -> bool:
    return bool(sum_asked(text) or is_arithmetic(text) or _with_result(text))


def _with_result(text: str) -> tuple[str, str] | None:
    """The question and the answer of "Half of 10 = 5"."""
    left, _, right = (side.strip() for side in text.rpartition("="))
    if not re.search(r"\d", left) or "?" in left or has_a_gap(text) or not is_numeric(right):
        return None
    return f"{left} = ?", right


def _block(lines: list[tuple[int, str]], start: int, cells: list[str]) -> Entry | None:
    """A question with its answers on the lines below it."""
    number, first = lines[start]
    text = _unnumbered(" ".join(first.split()))
    is_row = len(list(filter(None, cells))) > 1 and not _NUMBERING.match(first.strip())
    if is_row and re.search(r"\?.|[\t;|]", first.strip()):
        return None
    entry = Entry(number, first, text, is_first_right=False)
    for at in range(start + 1, len(lines)):
        line = " ".join(lines[at][1].split())
        option = _OPTION.fullmatch(line)
        if not line:
            if lines[at - 1][1].strip():
                continue
            break
        if key := _KEY.fullmatch(line):
            entry.key = key[1]
        elif option and _follows(entry, option, first):
            entry.answers += _lettered(line) or [f"{option[1] or ''}{option[3] or option[6]}"]
        elif not entry.answers and text.endswith("?") and (plain := _plain_answers(lines, at)):
            entry.answers, entry.is_first_right = plain, True
            entry.source = "\n".join(each for _, each in lines[start : at + len(plain)])
            break
        else:
            break
        entry.source = "\n".join(each for _, each in lines[start : at + 1])
        if key:
            break
    return entry if entry.answers or entry.key else None


def _follows(entry: Entry, option: re.Match[str], first: str) -> bool:
    """Letters and bullets may as well stand before questions."""
    if option[5]:
        is_question = option[6].endswith("?") or _is_sum(option[6])
        return not is_question and not first.strip().startswith(option[5])
    is_next = ord(option[2].lower()) - ord("a") == len(entry.answers)
    return is_next and (entry.text.endswith("?") or not _is_sum(option[3]))


def _plain_answers(lines: list[tuple[int, str]], start: int) -> list[str]:
    """Those up to the next empty line or question."""
    answers = []
    for _, line in lines[start : start + 9]:
        if (
            not line.strip()
            or re.search(r"[?\t;|]|,.*,", line)
            or _is_sum(_unnumbered(line.strip()))
        ):
            break
        answers.append(" ".join(line.split()))
    return answers


def _lettered(text: str) -> list[str]:
    """Such as "a) red b) green c) blue"."""
    pieces = re.split(r"(?:^|\s)(\*?)\(?([a-hA-H])\)\s*", text)
    letters = "".join(pieces[2::3]).lower()
    if pieces[0] or len(letters) < 2 or not "abcdefgh".startswith(letters):
        return []
    return [mark + each.strip(" ,;") for mark, each in zip(pieces[1::3], pieces[3::3], strict=True)]


def _in_one_line(number: int, line: str, cells: list[str]) -> list[Entry]:
    side_by_side = (
        cells if len(cells) > 1 else re.split(r"(?<=[\d=_?]) {2,}(?=[\w(])", line.strip())
    )
    sums = [_unnumbered(each) for each in side_by_side if each]
    if len(sums) > 1 and all(map(_is_sum, sums)):
        return [_after_the_question(Entry(number, each, each)) for each in sums]
    entry = rows.without_headings(number, line, cells)
    entry.text = _unnumbered(entry.text)
    is_listed = entry.answers and all(map(is_numeric, entry.answers))
    if is_listed and (stated := _with_result(entry.text)):
        entry.text, entry.answers = stated[0], [stated[1], *entry.answers]
    if line.count('"') % 2 and re.search(r'(^|[\t;,])"[^"]*$', line):
        entry.fault = gettext("A quotation mark opens here and isn’t closed. Take it out.")
    return [entry if entry.answers else _after_the_question(entry)]


def _after_the_question(entry: Entry) -> Entry:
    """Finds the answers in "7 + 5 = 12", "Who barks? dog, cat" and "chien - dog"."""
    is_gapped = has_a_gap(entry.text) and not re.search(r"=.*\?\s", entry.text)
    if sum_asked(entry.text) or is_arithmetic(entry.text) or is_gapped:
        return entry
    if stated := _with_result(entry.text):
        entry.text, entry.answers = stated[0], [stated[1]]
    elif found := (
        re.fullmatch(r"(.+\?)\s+(.+)", entry.text)
        or re.fullmatch(r"([^=]*[^=\s]) ?= ?([^=_?…□☐]+)", entry.text)
        or re.fullmatch(r"(.*[^\d\s])(?: [-–—=] |: | ?(?:->|→) ?)(.+)", entry.text)
    ):
        entry.text, rest = found[1], re.sub(r"^(?:[-–—=:]|->|→) ", "", found[2])
        rest = (key[1] if (key := _KEY.fullmatch(rest)) else rest).strip()
        if lettered := _lettered(rest):
            entry.answers, entry.is_first_right = lettered, False
        else:
            rest = rest[1:-1] if re.fullmatch(r"\([^()]*\)", rest) else rest
            marks = (r"[;|]", r" / ", r", |(?<!\d),|,(?!\d)")
            mark = next((each for each in marks if re.search(each, rest)), marks[0])
            pieces = (
                rest.split(",") if re.fullmatch(r"\d+(,\d+){2,}", rest) else re.split(mark, rest)
            )
            entry.answers = [each.strip() for each in pieces]
    return entry


def _settle_keys(entries: list[Entry]) -> None:
    """A column of keys holds places throughout or answers throughout. One "2" could be either."""
    keyed = [each for each in entries if each.heading and each.key]
    are_places = all(re.fullmatch(r"[1-4](, ?[1-4])*", each.key) for each in keyed)
    for each in keyed:
        each.is_key_a_place = are_places or not (is_number(each.key) or each.key in each.answers)
